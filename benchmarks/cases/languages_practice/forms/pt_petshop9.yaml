id: pt_petshop9
title: Agendamento de banho e tosa
language: pt
locale: pt-BR
fields:
- name: tutor
  type: name
  label: Tutor
  question: Qual é o seu nome?
  required: true
- name: pet
  type: text
  label: Nome do pet
  question: Como se chama o seu pet?
  required: true
- name: porte
  type: choice
  label: Porte
  question: Qual é o porte?
  required: true
  choices:
  - value: small
    label: Pequeno
  - value: medium
    label: Médio
  - value: large
    label: Grande
- name: servicos
  type: choices
  label: Serviços
  question: Quais serviços você quer?
  required: true
  choices:
  - value: bath
    label: Banho
  - value: groom
    label: Tosa
  - value: nails
    label: Corte de unhas
  - value: hydration
    label: Hidratação
- name: dia
  type: date
  label: Dia
  question: Para qual dia?
  required: true
  tense: future
- name: hora
  type: time
  label: Horário
  question: Que horas você pode trazer?
  required: true
- name: whatsapp
  type: phone
  label: WhatsApp
  question: Qual é o seu WhatsApp?
  required: true
