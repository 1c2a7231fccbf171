id: pt_sinistro9
title: Aviso de sinistro de automóvel
language: pt
locale: pt-BR
fields:
- name: segurado
  type: name
  label: Nome do segurado
  question: Qual é o nome do segurado?
  required: true
- name: placa
  type: text
  label: Placa
  question: 'Qual é a placa do veículo? (ex.: ABC1D23)'
  required: true
  pattern: '[A-Z]{3}-?\d[A-Z0-9]\d{2}'
- name: tipo
  type: choice
  label: Tipo de ocorrência
  question: Qual foi o tipo de ocorrência?
  required: true
  choices:
  - value: crash
    label: Colisão
  - value: theft
    label: Furto
  - value: flood
    label: Alagamento
  - value: fire
    label: Incêndio
  - value: vandalism
    label: Vandalismo
- name: data
  type: date
  label: Data da ocorrência
  question: Quando aconteceu?
  required: true
  tense: past
- name: relato
  type: long_text
  label: Relato
  question: Descreva como foi.
  required: true
- name: prejuizo
  type: money
  label: Prejuízo estimado
  question: Qual é o valor estimado do prejuízo?
  required: true
  currency: BRL
  min: 0
- name: boletim
  type: boolean
  label: Boletim de ocorrência
  question: Você fez boletim de ocorrência?
  required: true
