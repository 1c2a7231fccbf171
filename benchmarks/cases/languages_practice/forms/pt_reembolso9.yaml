id: pt_reembolso9
title: Pedido de reembolso de despesas
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Solicitante
  question: Qual é o seu nome?
  required: true
- name: centro_custo
  type: text
  label: Centro de custo
  question: 'Qual é o centro de custo? (ex.: CC-123)'
  required: true
  pattern: CC-\d{3}
- name: categoria
  type: choice
  label: Categoria
  question: Qual é a categoria da despesa?
  required: true
  choices:
  - value: food
    label: Alimentação
  - value: transport
    label: Transporte
  - value: lodging
    label: Hospedagem
  - value: fuel
    label: Combustível
  - value: supplies
    label: Material de escritório
- name: data
  type: date
  label: Data da despesa
  question: Qual foi a data da despesa?
  required: true
  tense: past
- name: valor
  type: money
  label: Valor
  question: Qual foi o valor?
  required: true
  currency: BRL
  min: 0
- name: nota
  type: boolean
  label: Nota fiscal
  question: Você tem a nota fiscal?
  required: true
