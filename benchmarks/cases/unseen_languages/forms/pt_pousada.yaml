id: pt_pousada
title: Reserva na pousada
language: pt
locale: pt-BR
fields:
- name: hospede
  type: name
  label: Nome
  question: Qual é o seu nome?
  required: true
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
- name: chegada
  type: date
  label: Data de chegada
  question: Em que dia você chega?
  required: true
  tense: future
- name: horario
  type: time
  label: Horário de chegada
  question: A que horas você chega?
  required: true
- name: nights
  type: integer
  label: Noites
  question: Quantas noites vai ficar?
  required: true
- name: quarto
  type: choice
  label: Acomodação
  question: Qual acomodação você prefere?
  required: true
  choices:
  - value: single
    label: Solteiro
  - value: double
    label: Casal
  - value: family
    label: Família
  - value: cabin
    label: Chalé
- name: indicacao
  type: name
  label: Quem indicou
  question: Se alguém indicou a pousada, quem foi?
