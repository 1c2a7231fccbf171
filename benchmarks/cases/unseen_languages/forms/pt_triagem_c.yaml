id: pt_triagem_c
title: Ficha de entrada na clínica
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
  question: Qual é a sua data de nascimento?
  required: true
  tense: past
- name: celular
  type: phone
  label: Celular
  question: Qual é o seu celular com DDD?
  required: true
- name: sintomas
  type: choices
  label: Sintomas
  question: Quais sintomas você está sentindo?
  required: true
  choices:
  - value: fever
    label: Febre
  - value: cough
    label: Tosse
  - value: headache
    label: Dor de cabeça
  - value: nausea
    label: Enjoo
  - value: dizziness
    label: Tontura
- name: temperatura
  type: number
  label: Temperatura
  question: Qual foi a última temperatura medida?
  required: true
- name: convenio
  type: boolean
  label: Convênio
  question: Você tem convênio?
  required: true
- name: alergias
  type: long_text
  label: Alergias
  question: Quais alergias você tem?
  required: false
