id: es_accidente4
title: Reporte de accidente en obra
language: es
locale: es-CO
fields:
- name: reporta
  type: name
  label: Persona que reporta
  question: ¿Quién hace el reporte?
  required: true
- name: fecha
  type: date
  label: Fecha del accidente
  required: true
  tense: past
- name: hora
  type: time
  label: Hora del accidente
  question: ¿A qué hora ocurrió?
  required: true
- name: tipo
  type: choice
  label: Tipo de accidente
  required: true
  choices:
  - value: caida
    label: Caída
  - value: golpe
    label: Golpe
  - value: corte
    label: Corte
  - value: quemadura
    label: Quemadura
- name: relato
  type: long_text
  label: Descripción
  question: ¿Qué fue lo que pasó?
  required: true
- name: heridos
  type: integer
  label: Número de heridos
  required: true
  min: 0
  max: 50
- name: ambulancia
  type: boolean
  label: Se llamó a la ambulancia
  question: ¿Llamaron a la ambulancia?
  required: true
- name: celular
  type: phone
  label: Celular de contacto
  required: false
