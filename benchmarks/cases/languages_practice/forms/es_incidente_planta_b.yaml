id: es_incidente_planta_b
title: Reporte de incidente en planta
language: es
locale: es-MX
fields:
- name: reporta
  type: name
  label: Quién reporta
  question: ¿Quién hace el reporte?
  required: true
- name: fecha
  type: date
  label: Fecha del incidente
  question: ¿Qué día ocurrió?
  required: true
  tense: past
- name: hora
  type: time
  label: Hora
  question: ¿A qué hora ocurrió?
  required: true
- name: tipo
  type: choice
  label: Tipo de incidente
  question: ¿Qué tipo de incidente fue?
  required: true
  choices:
  - value: fall
    label: Caída
  - value: spill
    label: Derrame
  - value: cut
    label: Cortadura
  - value: fire
    label: Conato de incendio
  - value: collision
    label: Choque
- name: descripcion
  type: long_text
  label: Descripción
  question: Describe lo que pasó.
  required: true
- name: lesionados
  type: integer
  label: Personas lesionadas
  question: ¿Cuántas personas resultaron lesionadas?
  required: true
  min: 0
- name: aviso
  type: boolean
  label: Supervisor avisado
  question: ¿Ya se le avisó al supervisor?
  required: true
