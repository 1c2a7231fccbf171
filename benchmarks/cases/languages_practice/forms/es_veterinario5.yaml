id: es_veterinario5
title: Cita en el veterinario
language: es
locale: es-ES
fields:
- name: tutor
  type: name
  label: Tu nombre
  question: ¿Cómo te llamas?
  required: true
- name: mascota
  type: text
  label: Nombre de la mascota
  question: ¿Cómo se llama tu mascota?
  required: true
- name: especie
  type: choice
  label: Especie
  question: ¿Qué animal es?
  required: true
  choices:
  - value: dog
    label: Perro
  - value: cat
    label: Gato
  - value: rabbit
    label: Conejo
  - value: ferret
    label: Hurón
- name: peso
  type: number
  label: Peso
  question: ¿Cuánto pesa, en kilos?
  required: true
  unit: kg
- name: motivo
  type: long_text
  label: Motivo de la consulta
  question: ¿Cuál es el motivo de la consulta?
  required: true
- name: cita
  type: datetime
  label: Cita
  question: ¿Qué día y a qué hora quieres venir?
  required: true
  tense: future
- name: telefono
  type: phone
  label: Teléfono
  question: ¿En qué teléfono te localizamos?
  required: true
