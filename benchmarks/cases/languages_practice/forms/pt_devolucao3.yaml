id: pt_devolucao3
title: Troca ou devolução de produto
language: pt
locale: pt-BR
fields:
- name: pedido
  type: text
  label: Número do pedido
  question: Qual é o número do pedido?
  required: true
  pattern: PD\d{6}
- name: produto
  type: text
  label: Produto
  question: Qual é o produto?
  required: true
- name: entrega
  type: date
  label: Data da entrega
  question: Quando ele chegou?
  required: true
  tense: past
- name: motivo
  type: long_text
  label: Motivo
  question: O que houve com o produto?
  required: true
- name: embalagem
  type: boolean
  label: Embalagem original
  question: Você ainda tem a embalagem original?
  required: true
- name: solucao
  type: choice
  label: Solução
  question: O que você prefere?
  required: true
  choices:
  - value: exchange
    label: Troca
  - value: refund
    label: Reembolso
  - value: voucher
    label: Vale-compras
- name: cep
  type: text
  label: CEP
  question: Qual é o CEP para a coleta?
  required: true
  pattern: \d{5}-?\d{3}
