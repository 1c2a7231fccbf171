id: pt_natacao_c
title: Matrícula na natação
language: pt
locale: pt-BR
fields:
- name: aluno
  type: name
  label: Nome do aluno
  question: Qual é o nome do aluno?
  required: true
- name: idade
  type: integer
  label: Idade
  question: Qual é a idade?
  required: true
  min: 3
- name: nivel
  type: choice
  label: Nível
  question: Qual é o nível?
  required: true
  choices:
  - value: beginner
    label: Iniciante
  - value: intermediate
    label: Intermediário
  - value: advanced
    label: Avançado
- name: dias
  type: choices
  label: Dias
  question: Em quais dias quer fazer aula?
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
- name: horario
  type: time
  label: Horário
  question: Qual horário prefere?
  required: true
- name: atestado
  type: boolean
  label: Atestado médico
  question: Já tem atestado médico?
  required: true
