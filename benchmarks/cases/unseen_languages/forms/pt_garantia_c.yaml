id: pt_garantia_c
title: Assistência técnica em garantia
language: pt
locale: pt-BR
fields:
- name: aparelho
  type: choice
  label: Aparelho
  question: Qual aparelho está com defeito?
  required: true
  choices:
  - value: fridge
    label: Geladeira
  - value: stove
    label: Fogão
  - value: washer
    label: Máquina de lavar
  - value: microwave
    label: Micro-ondas
- name: serie
  type: text
  label: Número de série
  question: Qual é o número de série?
  required: true
  pattern: '[A-Z]{2}\d{7}'
- name: compra
  type: date
  label: Data da compra
  question: Quando foi a compra?
  required: true
  tense: past
- name: valor
  type: money
  label: Valor pago
  question: Quanto você pagou?
  required: true
  currency: BRL
- name: defeito
  type: long_text
  label: Defeito
  question: Descreva o defeito.
  required: true
- name: endereco
  type: text
  label: Endereço da visita
  question: Em que endereço o técnico deve ir?
  required: true
- name: email
  type: email
  label: E-mail
  question: Para qual e-mail mandamos o protocolo?
  required: true
