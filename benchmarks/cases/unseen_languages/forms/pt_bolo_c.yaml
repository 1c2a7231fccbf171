id: pt_bolo_c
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
  - value: strawberry
    label: Morango
  - value: coconut
    label: Coco
  - value: carrot
    label: Cenoura
  - value: milk
    label: Doce de leite
- name: peso
  type: number
  label: Peso
  question: De quantos quilos?
  required: true
  unit: kg
- name: dia
  type: date
  label: Dia da retirada
  question: Para que dia?
  required: true
  tense: future
- name: hora
  type: time
  label: Horário da retirada
  question: A que horas você vem buscar?
  required: true
- name: whatsapp
  type: phone
  label: WhatsApp
  question: Qual é o seu WhatsApp?
  required: true
- name: sinal
  type: money
  label: Sinal
  question: Quanto quer deixar de sinal?
  required: false
  currency: BRL
