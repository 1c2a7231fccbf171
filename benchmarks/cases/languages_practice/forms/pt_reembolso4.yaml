id: pt_reembolso4
title: Reembolso de despesa de viagem
language: pt
locale: pt-BR
fields:
- name: colaborador
  type: name
  label: Colaborador
  question: Qual é o seu nome?
  required: true
- name: centro
  type: text
  label: Centro de custo
  required: true
  pattern: CC-\d{4}
- name: categoria
  type: choice
  label: Categoria
  question: Que tipo de despesa foi?
  required: true
  choices:
  - value: hospedagem
    label: Hospedagem
  - value: alimentacao
    label: Alimentação
  - value: passagem
    label: Passagem
  - value: combustivel
    label: Combustível
- name: data
  type: date
  label: Data da despesa
  required: true
  tense: past
- name: valor
  type: money
  label: Valor
  question: Qual foi o valor?
  required: true
  currency: BRL
- name: justificativa
  type: long_text
  label: Justificativa
  required: true
- name: nota
  type: boolean
  label: Tem nota fiscal
  required: true
