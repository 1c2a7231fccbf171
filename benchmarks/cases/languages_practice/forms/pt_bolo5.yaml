id: pt_bolo5
title: Encomenda de bolo
language: pt
locale: pt-BR
fields:
- name: cliente
  type: name
  label: Nome
  question: Em nome de quem fica a encomenda?
  required: true
- name: sabor
  type: choice
  label: Sabor
  question: Qual é o sabor do bolo?
  required: true
  choices:
  - value: chocolate
    label: Chocolate
  - value: strawberry
    label: Morango
  - value: carrot
    label: Cenoura
  - value: coconut
    label: Coco
  - value: lemon
    label: Limão
- name: fatias
  type: integer
  label: Fatias
  question: Quantas fatias?
  required: true
  min: 6
  max: 200
- name: retirada
  type: datetime
  label: Retirada
  question: Que dia e a que horas você vem buscar?
  required: true
  tense: future
- name: velas
  type: boolean
  label: Velas
  question: Quer que a gente mande velas?
  required: true
- name: sinal
  type: money
  label: Valor do sinal
  question: Quanto você vai deixar de sinal?
  required: true
  currency: BRL
- name: whatsapp
  type: phone
  label: WhatsApp
  question: Qual é o seu WhatsApp?
  required: true
- name: tema
  type: text
  label: Tema da decoração
  question: Qual é o tema da decoração, se tiver?
  required: false
