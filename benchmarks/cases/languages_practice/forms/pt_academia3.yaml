id: pt_academia3
title: Matrícula na academia
language: pt
locale: pt-BR
fields:
- name: aluno
  type: name
  label: Nome
  question: Como você se chama?
  required: true
- name: cpf
  type: text
  label: CPF
  question: Qual é o seu CPF?
  required: true
  pattern: \d{3}\.?\d{3}\.?\d{3}-?\d{2}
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
  - value: swimming
    label: Natação
  - value: pilates
    label: Pilates
  - value: dance
    label: Dança
- name: frequencia
  type: integer
  label: Treinos por semana
  question: Quantas vezes por semana pretende treinar?
  required: true
  min: 1
  max: 7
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
- name: restricoes
  type: long_text
  label: Restrições de saúde
  question: Tem alguma lesão ou restrição de saúde?
  required: false
