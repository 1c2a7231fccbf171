id: pt_nutricao
title: Primeira consulta de nutrição
language: pt
locale: pt-PT
fields:
- name: utente
  type: name
  label: Nome
  question: Como se chama?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a sua data de nascimento?
  required: true
  tense: past
- name: telemovel
  type: phone
  label: Telemóvel
  question: Qual é o seu número de telemóvel?
  required: true
- name: weight
  type: number
  label: Peso
  question: Quanto pesa, em quilos?
  required: true
  unit: kg
- name: refeicoes
  type: choices
  label: Refeições
  question: Que refeições costuma fazer?
  required: true
  choices:
  - value: breakfast
    label: Pequeno-almoço
  - value: lunch
    label: Almoço
  - value: snack
    label: Lanche
  - value: dinner
    label: Jantar
- name: medicacao
  type: boolean
  label: Medicação
  question: Toma alguma medicação?
  required: true
