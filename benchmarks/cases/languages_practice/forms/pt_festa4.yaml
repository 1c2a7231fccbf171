id: pt_festa4
title: Reserva de festa infantil
language: pt
locale: pt-BR
fields:
- name: responsavel
  type: name
  label: Nome do responsável
  required: true
- name: data
  type: date
  label: Data da festa
  question: Para quando é a festa?
  required: true
  tense: future
- name: hora
  type: time
  label: Horário de início
  question: Que horas começa?
  required: true
- name: convidados
  type: integer
  label: Número de convidados
  required: true
  min: 1
  max: 300
- name: tema
  type: text
  label: Tema
  question: Qual vai ser o tema?
  required: true
- name: orcamento
  type: money
  label: Orçamento
  required: true
  currency: BRL
- name: telefone
  type: phone
  label: Telefone
  required: false
