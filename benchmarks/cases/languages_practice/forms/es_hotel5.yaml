id: es_hotel5
title: Reserva de hotel
language: es
locale: es-ES
fields:
- name: nombre
  type: name
  label: Nombre
  question: ¿Cuál es tu nombre de pila?
  required: true
- name: apellidos
  type: name
  label: Apellidos
  question: ¿Y tus apellidos?
  required: true
- name: llegada
  type: date
  label: Fecha de llegada
  question: ¿Qué día llegas?
  required: true
  tense: future
- name: noches
  type: integer
  label: Noches
  question: ¿Cuántas noches te quedas?
  required: true
  min: 1
  max: 60
- name: habitacion
  type: choice
  label: Habitación
  question: ¿Qué tipo de habitación quieres?
  required: true
  choices:
  - value: single
    label: Individual
  - value: double
    label: Doble
  - value: family
    label: Familiar
  - value: suite
    label: Suite
- name: desayuno
  type: boolean
  label: Desayuno
  question: ¿Quieres el desayuno incluido?
  required: true
- name: correo
  type: email
  label: Correo electrónico
  question: ¿A qué correo enviamos la confirmación?
  required: true
- name: peticiones
  type: long_text
  label: Peticiones
  question: ¿Tienes alguna petición especial?
  required: false
