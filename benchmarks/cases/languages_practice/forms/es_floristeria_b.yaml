id: es_floristeria_b
title: Envío de flores a domicilio
language: es
locale: es-ES
fields:
- name: destinatario
  type: name
  label: Destinatario
  question: ¿Para quién son las flores?
  required: true
- name: direccion
  type: text
  label: Dirección de entrega
  question: ¿A qué dirección las llevamos?
  required: true
- name: flor
  type: choice
  label: Tipo de flor
  question: ¿Qué flores quieres?
  required: true
  choices:
  - value: roses
    label: Rosas
  - value: tulips
    label: Tulipanes
  - value: sunflowers
    label: Girasoles
  - value: lilies
    label: Lirios
- name: dia
  type: date
  label: Día de entrega
  question: ¿Qué día hay que entregarlas?
  required: true
  tense: future
- name: hora
  type: time
  label: Hora de entrega
  question: ¿A qué hora?
  required: true
- name: presupuesto
  type: money
  label: Presupuesto
  question: ¿Cuánto quieres gastar?
  required: true
  currency: EUR
- name: email
  type: email
  label: Correo
  question: ¿A qué correo te mandamos la factura?
  required: true
