id: pt_academia9
title: Matrícula na academia
language: pt
locale: pt-BR
fields:
- name: aluno
  type: name
  label: Nome
  question: Qual é o seu nome?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Quando você nasceu?
  required: true
  tense: past
- name: altura
  type: number
  label: Altura
  question: Qual é a sua altura, em metros?
  required: true
  unit: m
  min: 1
  max: 2.5
- name: plano
  type: choice
  label: Plano
  question: Qual plano você quer?
  required: true
  choices:
  - value: monthly
    label: Mensal
  - value: quarterly
    label: Trimestral
  - value: half
    label: Semestral
  - value: yearly
    label: Anual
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
  - value: spin
    label: Spinning
  - value: dance
    label: Dança
- name: lesao
  type: boolean
  label: Lesão
  question: Você tem alguma lesão?
  required: true
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
