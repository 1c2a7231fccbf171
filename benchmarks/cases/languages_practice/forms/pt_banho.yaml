id: pt_banho
title: Banho e tosa
language: pt
locale: pt-BR
fields:
- name: tutor
  type: name
  label: Nome
  question: Qual é o seu nome?
  required: true
- name: servicos
  type: choices
  label: Serviços
  question: Quais serviços você quer?
  required: true
  choices:
  - value: bath
    label: Banho
  - value: trim
    label: Tosa
  - value: conditioning
    label: Hidratação
  - value: nails
    label: Corte de unhas
- name: weight
  type: number
  label: Peso
  question: Quantos quilos pesa o seu pet?
  required: true
  unit: kg
- name: data
  type: date
  label: Data
  question: Para que dia?
  required: true
  tense: future
- name: horario
  type: time
  label: Horário
  question: Em que horário?
  required: true
- name: phone
  type: phone
  label: Celular
  question: Qual é o seu celular?
  required: true
- name: notes
  type: long_text
  label: Observações
  question: Alguma observação?
  required: false
