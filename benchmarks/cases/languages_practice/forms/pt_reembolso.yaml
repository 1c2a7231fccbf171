id: pt_reembolso
title: Pedido de reembolso
language: pt
locale: pt-BR
fields:
- name: employee
  type: name
  label: Nome
  question: Como você se chama?
  required: true
- name: expense_date
  type: date
  label: Data da despesa
  question: Quando foi a despesa?
  required: true
  tense: past
- name: valor
  type: money
  label: Valor
  question: Quanto você gastou?
  required: true
  currency: BRL
- name: cidade
  type: text
  label: Cidade
  question: Em qual cidade?
  required: true
- name: tem_nota
  type: boolean
  label: Nota fiscal
  question: Você tem a nota fiscal?
  required: true
- name: motivo
  type: long_text
  label: Motivo
  question: Qual foi o motivo da despesa?
  required: true
