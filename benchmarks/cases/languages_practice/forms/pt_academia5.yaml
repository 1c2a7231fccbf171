id: pt_academia5
title: Matrícula na academia
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome
  question: Qual é o seu primeiro nome?
  required: true
- name: sobrenome
  type: name
  label: Sobrenome
  question: E o seu sobrenome?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a sua data de nascimento?
  required: true
  tense: past
- name: peso
  type: number
  label: Peso
  question: Qual é o seu peso, em quilos?
  required: true
  unit: kg
- name: modalidades
  type: choices
  label: Modalidades
  question: Quais modalidades você quer fazer?
  required: true
  choices:
  - value: weights
    label: Musculação
  - value: swim
    label: Natação
  - value: pilates
    label: Pilates
  - value: dance
    label: Dança
- name: plano
  type: choice
  label: Plano
  question: Qual plano você prefere?
  required: true
  choices:
  - value: monthly
    label: Mensal
  - value: quarterly
    label: Trimestral
  - value: yearly
    label: Anual
- name: celular
  type: phone
  label: Celular
  question: Qual é o seu celular com DDD?
  required: true
- name: saude
  type: long_text
  label: Observações de saúde
  question: Tem alguma observação sobre a sua saúde?
  required: false
