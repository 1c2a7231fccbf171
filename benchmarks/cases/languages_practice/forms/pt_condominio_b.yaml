id: pt_condominio_b
title: Livro de ocorrências do condomínio
language: pt
locale: pt-BR
fields:
- name: morador
  type: name
  label: Morador
  question: Quem está registrando a ocorrência?
  required: true
- name: apartamento
  type: integer
  label: Apartamento
  question: Qual é o número do seu apartamento?
  required: true
  min: 1
- name: tipo
  type: choice
  label: Tipo de ocorrência
  question: Qual é o tipo de ocorrência?
  required: true
  choices:
  - value: noise
    label: Barulho
  - value: leak
    label: Vazamento
  - value: theft
    label: Furto
  - value: lift
    label: Elevador parado
  - value: vandalism
    label: Vandalismo
- name: data
  type: date
  label: Data
  question: Em que dia aconteceu?
  required: true
  tense: past
- name: horario
  type: time
  label: Horário
  question: A que horas?
  required: true
- name: relato
  type: long_text
  label: Relato
  question: Conte o que aconteceu.
  required: true
- name: retorno
  type: boolean
  label: Retorno do síndico
  question: Quer que o síndico entre em contato?
  required: true
