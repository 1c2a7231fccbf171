id: pt_lavoura2
title: Levantamento de propriedade rural
language: pt
locale: pt-BR
fields:
- name: produtor
  type: name
  label: Produtor
  question: Qual é o nome do produtor?
  required: true
- name: municipio
  type: text
  label: Município
  question: Em que município fica a propriedade?
  required: true
- name: codigo
  type: text
  label: Código do lote
  question: Qual é o código do lote?
  required: true
  pattern: '[A-Z]{2}-\d{3}'
- name: area
  type: number
  label: Área em hectares
  question: Qual é a área plantada, em hectares?
  required: true
- name: culturas
  type: choices
  label: Culturas
  question: O que é plantado?
  required: true
  choices:
  - value: corn
    label: Milho
  - value: beans
    label: Feijão
  - value: coffee
    label: Café
  - value: cassava
    label: Mandioca
  - value: soy
    label: Soja
- name: irrigacao
  type: boolean
  label: Irrigação
  question: A lavoura tem irrigação?
  required: true
- name: trabalhadores
  type: integer
  label: Trabalhadores
  question: Quantas pessoas trabalham lá?
  required: true
  min: 0
- name: telefone
  type: phone
  label: Telefone
  question: Um telefone para contato?
  required: false
