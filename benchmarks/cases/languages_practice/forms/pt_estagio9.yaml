id: pt_estagio9
title: Cadastro de estagiário
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome
  question: Qual é o seu nome?
  required: true
- name: curso
  type: text
  label: Curso
  question: Qual curso você faz?
  required: true
- name: semestre
  type: integer
  label: Semestre
  question: Em que semestre você está?
  required: true
  min: 1
  max: 12
- name: dias
  type: choices
  label: Dias presenciais
  question: Em quais dias você vem ao escritório?
  required: true
  choices:
  - value: mon
    label: Segunda
  - value: tue
    label: Terça
  - value: wed
    label: Quarta
  - value: thu
    label: Quinta
  - value: fri
    label: Sexta
- name: entrada
  type: time
  label: Horário de entrada
  question: A que horas você vai entrar?
  required: true
- name: notebook
  type: boolean
  label: Precisa de notebook
  question: Você precisa de um notebook da empresa?
  required: true
- name: emergencia
  type: phone
  label: Telefone de emergência
  question: Qual telefone devemos usar em caso de emergência?
  required: true
