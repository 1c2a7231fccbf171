id: pt_condominio4
title: Ocorrência no condomínio
language: pt
locale: pt-BR
fields:
- name: morador
  type: name
  label: Nome do morador
  question: Quem está registrando a ocorrência?
  required: true
- name: unidade
  type: text
  label: Unidade
  required: true
  pattern: '[A-D]-\d{3}'
  help: Bloco e apartamento como em A-101.
- name: tipo
  type: choice
  label: Tipo de ocorrência
  required: true
  choices:
  - value: barulho
    label: Barulho
  - value: vazamento
    label: Vazamento
  - value: furto
    label: Furto
  - value: vandalismo
    label: Vandalismo
- name: data
  type: date
  label: Data da ocorrência
  question: Em que dia aconteceu?
  required: true
  tense: past
- name: hora
  type: time
  label: Horário
  required: true
- name: relato
  type: long_text
  label: Relato
  question: Conte o que aconteceu.
  required: true
- name: avisou
  type: boolean
  label: Portaria avisada
  question: Você avisou a portaria?
  required: true
