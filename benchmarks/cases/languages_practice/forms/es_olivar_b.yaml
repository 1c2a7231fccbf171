id: es_olivar_b
title: Encuesta de campo del olivar
language: es
locale: es-ES
fields:
- name: parcela
  type: text
  label: Código de parcela
  question: ¿Cuál es el código de la parcela?
  required: true
  pattern: '[A-Z]{2}-\d{4}'
- name: municipio
  type: text
  label: Municipio
  question: ¿En qué municipio está?
  required: true
- name: superficie
  type: number
  label: Superficie en hectáreas
  question: ¿Cuántas hectáreas tiene?
  required: true
- name: olivos
  type: integer
  label: Número de olivos
  question: ¿Cuántos olivos hay?
  required: true
  min: 1
- name: riego
  type: boolean
  label: Tiene riego
  question: ¿La parcela tiene riego?
  required: true
- name: plagas
  type: choices
  label: Plagas observadas
  question: ¿Qué plagas o enfermedades has observado?
  required: true
  choices:
  - value: fly
    label: Mosca
  - value: moth
    label: Polilla
  - value: leaf_spot
    label: Repilo
  - value: scale
    label: Cochinilla
- name: notas
  type: long_text
  label: Notas
  question: ¿Alguna nota más sobre la visita?
  required: false
