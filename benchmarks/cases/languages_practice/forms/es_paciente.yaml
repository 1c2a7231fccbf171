id: es_paciente
title: Registro de paciente
language: es
locale: es-MX
fields:
- name: nombre
  type: name
  label: Nombre completo
  question: ¿Cuál es su nombre completo?
  required: true
- name: date_of_birth
  type: date
  label: Fecha de nacimiento
  question: ¿Cuál es su fecha de nacimiento?
  required: true
  tense: past
- name: email
  type: email
  label: Correo electrónico
  question: ¿Cuál es su correo electrónico?
  required: true
- name: peso
  type: number
  label: Peso
  question: ¿Cuánto pesa, en kilos?
  required: true
  unit: kg
- name: smoker
  type: boolean
  label: Fuma
  question: ¿Usted fuma?
  required: true
- name: sintomas
  type: choices
  label: Síntomas
  question: ¿Qué síntomas tiene?
  required: true
  choices:
  - value: fever
    label: Fiebre
  - value: cough
    label: Tos
  - value: headache
    label: Dolor de cabeza
  - value: nausea
    label: Náuseas
