id: es_mudanza5
title: Solicitud de mudanza
language: es
locale: es-ES
fields:
- name: cliente
  type: name
  label: Nombre completo
  question: ¿Cuál es tu nombre completo?
  required: true
- name: direccion
  type: text
  label: Dirección de recogida
  question: ¿En qué dirección recogemos?
  required: true
- name: fecha
  type: date
  label: Fecha
  question: ¿Qué día es la mudanza?
  required: true
  tense: future
- name: hora
  type: time
  label: Hora
  question: ¿A qué hora empezamos?
  required: true
- name: servicios
  type: choices
  label: Servicios
  question: ¿Qué servicios necesitas?
  required: true
  choices:
  - value: packing
    label: Embalaje
  - value: assembly
    label: Montaje
  - value: storage
    label: Guardamuebles
  - value: cleaning
    label: Limpieza
- name: ascensor
  type: boolean
  label: Ascensor
  question: ¿El edificio tiene ascensor?
  required: true
- name: presupuesto
  type: money
  label: Presupuesto
  question: ¿Qué presupuesto tienes?
  required: true
  currency: EUR
- name: correo
  type: email
  label: Correo electrónico
  question: ¿Quieres dejarnos un correo electrónico?
  required: false
