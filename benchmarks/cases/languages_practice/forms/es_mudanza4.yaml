id: es_mudanza4
title: Presupuesto de mudanza
language: es
locale: es-ES
fields:
- name: cliente
  type: name
  label: Nombre
  required: true
- name: direccion
  type: text
  label: Dirección de recogida
  question: ¿En qué dirección hay que recoger?
  required: true
- name: dia
  type: date
  label: Día de la mudanza
  required: true
  tense: future
- name: hora
  type: time
  label: Hora de inicio
  question: ¿A qué hora queréis que empecemos?
  required: true
- name: cajas
  type: integer
  label: Número de cajas
  required: true
  min: 0
- name: ascensor
  type: boolean
  label: Hay ascensor
  question: ¿Hay ascensor en el edificio?
  required: true
- name: presupuesto
  type: money
  label: Presupuesto máximo
  required: true
  currency: EUR
- name: email
  type: email
  label: Correo electrónico
  question: ¿A qué correo te mandamos el presupuesto?
  required: true
