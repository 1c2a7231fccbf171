id: es_siniestro2
title: Parte de daños de vehículo de empresa
language: es
locale: es-ES
fields:
- name: conductor
  type: name
  label: Conductor
  question: ¿Quién conducía?
  required: true
- name: matricula
  type: text
  label: Matrícula
  question: ¿Cuál es la matrícula?
  required: true
  pattern: \d{4} ?[A-Z]{3}
- name: fecha
  type: date
  label: Fecha
  question: ¿Qué día ocurrió?
  required: true
  tense: past
- name: hora
  type: time
  label: Hora
  question: ¿A qué hora fue?
  required: true
- name: gravedad
  type: choice
  label: Gravedad
  question: ¿Cómo es el daño?
  required: true
  choices:
  - value: minor
    label: Leve
  - value: moderate
    label: Moderado
  - value: severe
    label: Grave
- name: coste
  type: money
  label: Coste estimado
  question: ¿Cuánto costará la reparación?
  required: true
  currency: EUR
- name: testigos
  type: integer
  label: Testigos
  question: ¿Cuántos testigos hubo?
  required: true
  min: 0
