id: pt_confeitaria_b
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
  question: Qual sabor você quer?
  required: true
  choices:
  - value: chocolate
    label: Chocolate
  - value: carrot
    label: Cenoura
  - value: strawberry
    label: Morango
  - value: coconut
    label: Coco
  - value: dulce
    label: Doce de leite
- name: fatias
  type: integer
  label: Número de fatias
  question: Quantas fatias?
  required: true
  min: 1
- name: retirada
  type: date
  label: Dia da retirada
  question: Que dia você vem buscar?
  required: true
  tense: future
- name: hora
  type: time
  label: Horário da retirada
  question: A que horas?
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
  question: Qual é o seu WhatsApp, com DDD?
  required: true
