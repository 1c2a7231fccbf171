id: pt_condominio5
title: Reserva do salão de festas
language: pt
locale: pt-BR
fields:
- name: morador
  type: name
  label: Nome do morador
  question: Qual é o nome do morador responsável?
  required: true
- name: unidade
  type: text
  label: Unidade
  question: Qual é a sua unidade? (bloco e número, como A-101)
  required: true
  pattern: '[A-D]-\d{3,4}'
- name: data
  type: date
  label: Data da festa
  question: Para que dia é a reserva?
  required: true
  tense: future
- name: inicio
  type: time
  label: Horário de início
  question: A que horas começa?
  required: true
- name: convidados
  type: integer
  label: Convidados
  question: Quantos convidados?
  required: true
  min: 1
  max: 120
- name: itens
  type: choices
  label: Itens
  question: O que você vai usar?
  required: true
  choices:
  - value: grill
    label: Churrasqueira
  - value: kitchen
    label: Cozinha
  - value: sound
    label: Som
  - value: pool
    label: Piscina
- name: email
  type: email
  label: E-mail
  question: Para qual e-mail enviamos o termo de uso?
  required: true
