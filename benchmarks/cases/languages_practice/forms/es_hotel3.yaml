id: es_hotel3
title: Reserva de hotel
language: es
locale: es-ES
fields:
- name: titular
  type: name
  label: Nombre
  question: ¿A nombre de quién va la reserva?
  required: true
- name: llegada
  type: date
  label: Fecha de llegada
  question: ¿Qué día llegas?
  required: true
  tense: future
- name: hora
  type: time
  label: Hora de llegada
  question: ¿A qué hora llegarás?
  required: true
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
  question: ¿Quieres incluir el desayuno?
  required: true
- name: correo
  type: email
  label: Correo electrónico
  question: ¿A qué correo enviamos la confirmación?
  required: true
- name: peticiones
  type: long_text
  label: Peticiones especiales
  question: ¿Tienes alguna petición especial?
  required: false
