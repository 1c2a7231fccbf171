id: es_alta
title: Alta de personal
language: es
locale: es-MX
fields:
- name: full_name
  type: name
  label: Nombre completo
  question: ¿Cuál es tu nombre completo?
  required: true
- name: correo
  type: email
  label: Correo
  question: ¿A qué correo te escribimos?
  required: true
- name: celular
  type: phone
  label: Celular
  question: ¿Cuál es tu número de celular?
  required: true
- name: start_date
  type: date
  label: Fecha de ingreso
  question: ¿Qué día empiezas?
  required: true
  tense: future
- name: sueldo
  type: money
  label: Sueldo mensual
  question: ¿Qué sueldo mensual acordaste?
  required: true
  currency: MXN
- name: equipo
  type: choices
  label: Equipo
  question: ¿Qué equipo necesitas?
  required: true
  choices:
  - value: laptop
    label: Laptop
  - value: monitor
    label: Monitor
  - value: headset
    label: Audífonos
  - value: chair
    label: Silla
