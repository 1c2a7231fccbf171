id: es_olivar_c
title: Muestreo de plagas en olivar
language: es
locale: es-ES
fields:
- name: parcela
  type: text
  label: Código de parcela
  question: ¿Cuál es el código de la parcela?
  required: true
  pattern: OL-\d{4}
- name: municipio
  type: text
  label: Municipio
  question: ¿En qué municipio está?
  required: true
- name: fecha
  type: date
  label: Fecha del muestreo
  question: ¿Cuándo se hizo el muestreo?
  required: true
  tense: past
- name: arboles
  type: integer
  label: Árboles revisados
  question: ¿Cuántos árboles se revisaron?
  required: true
  min: 1
- name: superficie
  type: number
  label: Superficie
  question: ¿Cuántas hectáreas tiene la parcela?
  required: true
- name: plagas
  type: choices
  label: Plagas observadas
  question: ¿Qué plagas se observaron?
  required: true
  choices:
  - value: fly
    label: Mosca
  - value: moth
    label: Polilla
  - value: scale
    label: Cochinilla
  - value: borer
    label: Barrenillo
- name: riego
  type: boolean
  label: Regadío
  question: ¿La parcela tiene riego?
  required: true
