id: es_incidente
title: Parte de incidente laboral
language: es
locale: es-ES
fields:
- name: nombre
  type: name
  label: Nombre
  question: ¿Quién da el parte? Nombre y apellido.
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
  question: ¿A qué hora fue?
  required: true
- name: lugar
  type: choice
  label: Lugar
  question: ¿Dónde ocurrió?
  required: true
  choices:
  - value: warehouse
    label: Almacén
  - value: office
    label: Oficina
  - value: car_park
    label: Aparcamiento
  - value: dock
    label: Muelle de carga
- name: heridos
  type: boolean
  label: Heridos
  question: ¿Hubo algún herido?
  required: true
- name: relato
  type: long_text
  label: Descripción
  question: Describe brevemente lo que pasó.
  required: true
- name: testigo
  type: name
  label: Testigo
  question: Si hubo un testigo, ¿cómo se llama?
