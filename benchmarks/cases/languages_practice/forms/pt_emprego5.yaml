id: pt_emprego5
title: Candidatura a vaga de emprego
language: pt
locale: pt-BR
fields:
- name: candidato
  type: name
  label: Nome completo
  question: Como você se chama?
  required: true
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
- name: cidade
  type: text
  label: Cidade
  question: Em que cidade você mora?
  required: true
- name: area
  type: choice
  label: Área
  question: Em qual área você quer trabalhar?
  required: true
  choices:
  - value: sales
    label: Vendas
  - value: finance
    label: Financeiro
  - value: logistics
    label: Logística
  - value: support
    label: Atendimento
- name: experiencia
  type: integer
  label: Anos de experiência
  question: Quantos anos de experiência você tem?
  required: true
  min: 0
  max: 60
- name: pretensao
  type: money
  label: Pretensão salarial
  question: Qual é a sua pretensão salarial?
  required: true
  currency: BRL
- name: inicio
  type: date
  label: Data de início
  question: Quando você pode começar?
  required: true
  tense: future
- name: viagens
  type: boolean
  label: Disponibilidade para viagens
  question: Você tem disponibilidade para viajar?
  required: true
