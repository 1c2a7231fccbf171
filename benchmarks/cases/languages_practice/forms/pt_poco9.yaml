id: pt_poco9
title: Levantamento de poços rurais
language: pt
locale: pt-BR
fields:
- name: codigo
  type: text
  label: Código do poço
  question: 'Qual é o código do poço? (ex.: PC-0123)'
  required: true
  pattern: PC-\d{4}
- name: comunidade
  type: text
  label: Comunidade
  question: Em qual comunidade ele fica?
  required: true
- name: profundidade
  type: number
  label: Profundidade
  question: Qual é a profundidade, em metros?
  required: true
  unit: m
  min: 0
- name: familias
  type: integer
  label: Famílias atendidas
  question: Quantas famílias usam o poço?
  required: true
  min: 0
- name: agua
  type: choice
  label: Aspecto da água
  question: Como está a água?
  required: true
  choices:
  - value: clear
    label: Limpa
  - value: cloudy
    label: Turva
  - value: brackish
    label: Salobra
  - value: muddy
    label: Barrenta
- name: bomba
  type: boolean
  label: Bomba funcionando
  question: A bomba está funcionando?
  required: true
- name: observacoes
  type: long_text
  label: Observações
  question: Alguma observação?
  required: false
