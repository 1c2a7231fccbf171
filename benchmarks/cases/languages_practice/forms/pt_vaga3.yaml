id: pt_vaga3
title: Candidatura a vaga de emprego
language: pt
locale: pt-BR
fields:
- name: candidato
  type: name
  label: Nome completo
  question: Qual é o seu nome completo?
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
- name: cargo
  type: choice
  label: Vaga
  question: Para qual vaga você está se candidatando?
  required: true
  choices:
  - value: sales
    label: Vendedor
  - value: driver
    label: Motorista
  - value: cook
    label: Cozinheiro
  - value: reception
    label: Recepcionista
- name: experiencia
  type: integer
  label: Anos de experiência
  question: Quantos anos de experiência você tem?
  required: true
  min: 0
  max: 60
- name: salario
  type: money
  label: Pretensão salarial
  question: Qual é a sua pretensão salarial?
  required: true
  currency: BRL
- name: fim_de_semana
  type: boolean
  label: Fins de semana
  question: Pode trabalhar aos fins de semana?
  required: true
- name: inicio
  type: date
  label: Data de início
  question: Quando você pode começar?
  required: true
  tense: future
