id: pt_ocorrencia_condominio_c
title: Registro de ocorrência no condomínio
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
  - value: vandalism
    label: Vandalismo
- name: data
  type: date
  label: Data
  question: Em que dia aconteceu?
  required: true
  tense: past
- name: hora
  type: time
  label: Horário
  question: A que horas?
  required: true
- name: relato
  type: long_text
  label: Relato
  question: Conte o que aconteceu.
  required: true
- name: portaria
  type: boolean
  label: Portaria avisada
  question: A portaria foi avisada?
  required: true
