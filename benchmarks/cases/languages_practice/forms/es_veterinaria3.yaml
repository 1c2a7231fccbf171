id: es_veterinaria3
title: Cita en la veterinaria
language: es
locale: es-MX
fields:
- name: propietario
  type: name
  label: Tu nombre
  question: ¿Cuál es tu nombre completo?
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
  - value: bird
    label: Ave
- name: peso
  type: number
  label: Peso
  question: ¿Cuántos kilos pesa?
  required: true
  unit: kg
- name: motivo
  type: long_text
  label: Motivo de la consulta
  question: ¿Cuál es el motivo de la consulta?
  required: true
- name: vacunas
  type: boolean
  label: Vacunas al corriente
  question: ¿Tiene sus vacunas al corriente?
  required: true
- name: dia
  type: date
  label: Día de la cita
  question: ¿Qué día quieres la cita?
  required: true
  tense: future
- name: celular
  type: phone
  label: Celular
  question: ¿Cuál es tu número de celular?
  required: true
