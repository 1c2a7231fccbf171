id: pt_triagem4
title: Ficha de triagem da clínica
language: pt
locale: pt-BR
fields:
- name: paciente
  type: name
  label: Nome completo
  question: Qual é o seu nome completo?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  required: true
  tense: past
- name: cpf
  type: text
  label: CPF
  required: true
  pattern: \d{3}\.\d{3}\.\d{3}-\d{2}
- name: sintomas
  type: choices
  label: Sintomas
  question: Quais sintomas você está sentindo?
  required: true
  choices:
  - value: febre
    label: Febre
  - value: tosse
    label: Tosse
  - value: cabeca
    label: Dor de cabeça
  - value: enjoo
    label: Enjoo
  - value: tontura
    label: Tontura
- name: inicio
  type: date
  label: Início dos sintomas
  question: Quando os sintomas começaram?
  required: true
  tense: past
- name: peso
  type: number
  label: Peso
  required: true
  unit: kg
  min: 1
- name: convenio
  type: boolean
  label: Tem convênio
  question: Você tem convênio?
  required: true
- name: alergias
  type: text
  label: Alergias
  required: false
