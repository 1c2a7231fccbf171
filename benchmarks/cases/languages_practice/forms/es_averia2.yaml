id: es_averia2
title: Aviso de avería en la vivienda
language: es
locale: es-ES
fields:
- name: contrato
  type: text
  label: Número de contrato
  question: ¿Cuál es tu número de contrato?
  required: true
  pattern: '[A-Z]{2}-\d{4}'
- name: direccion
  type: text
  label: Dirección
  question: ¿Cuál es la dirección de la vivienda?
  required: true
- name: tipo
  type: choice
  label: Tipo de avería
  question: ¿De qué tipo es la avería?
  required: true
  choices:
  - value: plumbing
    label: Fontanería
  - value: electric
    label: Electricidad
  - value: heating
    label: Calefacción
  - value: locks
    label: Cerrajería
- name: descripcion
  type: long_text
  label: Descripción
  question: Describe lo que pasa.
  required: true
- name: dia
  type: date
  label: Día de la visita
  question: ¿Qué día puede ir el técnico?
  required: true
  tense: future
- name: hora
  type: time
  label: Hora de la visita
  question: ¿A qué hora te viene bien?
  required: true
- name: mascotas
  type: boolean
  label: Mascotas
  question: ¿Hay mascotas en casa?
  required: true
