id: es_reserva
title: Reserva de mesa
language: es
locale: es-ES
fields:
- name: full_name
  type: name
  label: Nombre
  question: ¿A nombre de quién hacemos la reserva?
  required: true
- name: fecha
  type: date
  label: Fecha
  question: ¿Para qué día?
  required: true
  tense: future
- name: hora
  type: time
  label: Hora
  question: ¿A qué hora?
  required: true
- name: comensales
  type: integer
  label: Personas
  question: ¿Cuántas personas sois?
  required: true
- name: zona
  type: choice
  label: Zona
  question: ¿Dónde preferís sentaros?
  required: true
  choices:
  - value: terrace
    label: Terraza
  - value: hall
    label: Salón
  - value: bar
    label: Barra
- name: phone
  type: phone
  label: Teléfono
  question: ¿Un teléfono de contacto?
  required: true
- name: notes
  type: long_text
  label: Observaciones
  question: ¿Alguna observación?
  required: false
