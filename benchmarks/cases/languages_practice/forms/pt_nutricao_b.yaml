id: pt_nutricao_b
title: Ficha da clínica de nutrição
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome completo
  question: Qual é o seu nome completo?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a sua data de nascimento?
  required: true
  tense: past
- name: celular
  type: phone
  label: Celular
  question: Qual é o seu celular com DDD?
  required: true
- name: peso
  type: number
  label: Peso
  question: Qual é o seu peso, em quilos?
  required: true
  unit: kg
- name: objetivo
  type: choice
  label: Objetivo
  question: Qual é o seu principal objetivo?
  required: true
  choices:
  - value: lose
    label: Emagrecer
  - value: gain
    label: Ganhar massa
  - value: diabetes
    label: Controlar diabetes
  - value: habits
    label: Reeducação alimentar
- name: exercicio
  type: boolean
  label: Pratica exercício
  question: Você pratica exercício físico?
  required: true
- name: restricoes
  type: text
  label: Restrições alimentares
  question: Tem alguma restrição alimentar?
  required: false
