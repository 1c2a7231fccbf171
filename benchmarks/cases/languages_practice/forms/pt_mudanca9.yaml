id: pt_mudanca9
title: Orçamento de mudança
language: pt
locale: pt-BR
fields:
- name: cliente
  type: name
  label: Cliente
  question: Com quem estou falando?
  required: true
- name: endereco
  type: text
  label: Endereço de retirada
  question: Qual é o endereço de retirada?
  required: true
- name: destino
  type: text
  label: Cidade de destino
  question: Para qual cidade vai a mudança?
  required: true
- name: data
  type: date
  label: Data da mudança
  question: Para quando é a mudança?
  required: true
  tense: future
- name: caixas
  type: integer
  label: Caixas
  question: Quantas caixas, mais ou menos?
  required: true
  min: 0
  max: 500
- name: montagem
  type: boolean
  label: Montagem de móveis
  question: Precisa de montagem de móveis?
  required: true
- name: orcamento
  type: money
  label: Orçamento máximo
  question: Se quiser, informe quanto pretende gastar.
  required: false
  currency: BRL
  min: 0
