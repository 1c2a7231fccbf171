id: pt_reparo2
title: Pedido de reparo no imóvel
language: pt
locale: pt-BR
fields:
- name: endereco
  type: text
  label: Endereço
  question: Qual é o endereço do imóvel?
  required: true
- name: cep
  type: text
  label: CEP
  question: Qual é o CEP?
  required: true
  pattern: \d{5}-?\d{3}
- name: tipo
  type: choice
  label: Tipo de reparo
  question: Qual é o tipo de reparo?
  required: true
  choices:
  - value: plumbing
    label: Hidráulico
  - value: electric
    label: Elétrico
  - value: paint
    label: Pintura
  - value: roof
    label: Telhado
- name: problema
  type: long_text
  label: Problema
  question: Descreva o problema.
  required: true
- name: inicio
  type: date
  label: Início do problema
  question: Quando começou?
  required: true
  tense: past
- name: orcamento
  type: money
  label: Valor do orçamento
  question: Qual é o valor do orçamento?
  required: true
  currency: BRL
- name: autoriza
  type: boolean
  label: Entrada autorizada
  question: Autoriza a entrada do técnico na sua ausência?
  required: true
