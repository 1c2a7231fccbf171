id: pt_bufe3
title: Orçamento de bufê para festa
language: pt
locale: pt-BR
fields:
- name: contratante
  type: name
  label: Nome
  question: Com quem eu falo?
  required: true
- name: evento
  type: choice
  label: Tipo de festa
  question: Que tipo de festa vai ser?
  required: true
  choices:
  - value: birthday
    label: Aniversário
  - value: wedding
    label: Casamento
  - value: graduation
    label: Formatura
  - value: baptism
    label: Batizado
- name: data
  type: date
  label: Data da festa
  question: Qual é a data da festa?
  required: true
  tense: future
- name: horario
  type: time
  label: Horário de início
  question: Que horas começa?
  required: true
- name: convidados
  type: integer
  label: Convidados
  question: Quantos convidados?
  required: true
  min: 5
  max: 1000
- name: itens
  type: choices
  label: Cardápio
  question: O que você quer no cardápio?
  required: true
  choices:
  - value: savoury
    label: Salgados
  - value: sweets
    label: Doces
  - value: cake
    label: Bolo
  - value: bbq
    label: Churrasco
  - value: drinks
    label: Bebidas
- name: endereco
  type: text
  label: Endereço
  question: Qual é o endereço da festa?
  required: true
- name: whatsapp
  type: phone
  label: WhatsApp
  question: Qual é o seu WhatsApp?
  required: true
