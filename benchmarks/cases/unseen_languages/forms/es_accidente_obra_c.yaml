id: es_accidente_obra_c
title: Parte de incidente en obra
language: es
locale: es-ES
fields:
- name: informante
  type: name
  label: Persona que informa
  question: ¿Quién da el parte?
  required: true
- name: fecha
  type: date
  label: Fecha del incidente
  question: ¿Qué día ocurrió?
  required: true
  tense: past
- name: hora
  type: time
  label: Hora del incidente
  question: ¿A qué hora fue?
  required: true
- name: relato
  type: long_text
  label: Qué pasó
  question: Cuéntanos qué pasó.
  required: true
- name: gravedad
  type: choice
  label: Gravedad
  question: ¿Qué gravedad tuvo?
  required: true
  choices:
  - value: minor
    label: Leve
  - value: moderate
    label: Moderada
  - value: serious
    label: Grave
- name: parada
  type: boolean
  label: Trabajo interrumpido
  question: ¿Hubo que parar el trabajo?
  required: true
- name: testigo
  type: name
  label: Testigo
  question: ¿Quién lo presenció?
  required: false
