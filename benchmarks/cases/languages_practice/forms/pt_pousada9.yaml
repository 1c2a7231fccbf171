id: pt_pousada9
title: Reserva de pousada
language: pt
locale: pt-BR
fields:
- name: hospede
  type: name
  label: Nome do hóspede
  question: Em nome de quem fica a reserva?
  required: true
- name: chegada
  type: date
  label: Data de chegada
  question: Qual é a data de chegada?
  required: true
  tense: future
- name: noites
  type: integer
  label: Noites
  question: Quantas noites?
  required: true
  min: 1
  max: 60
- name: quarto
  type: choice
  label: Acomodação
  question: Qual acomodação você prefere?
  required: true
  choices:
  - value: standard
    label: Standard
  - value: suite
    label: Suíte
  - value: chalet
    label: Chalé
  - value: bungalow
    label: Bangalô
- name: cafe
  type: boolean
  label: Café da manhã
  question: Quer incluir o café da manhã?
  required: true
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
- name: pedido
  type: long_text
  label: Pedido especial
  question: Tem algum pedido especial?
  required: false
