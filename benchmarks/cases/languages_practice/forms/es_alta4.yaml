id: es_alta4
title: Alta de personal de oficina
language: es
locale: es-MX
fields:
- name: nombre
  type: name
  label: Nombre completo
  required: true
- name: rfc
  type: text
  label: RFC
  question: ¿Cuál es tu RFC con homoclave?
  required: true
  pattern: '[A-Z]{4}\d{6}[A-Z0-9]{3}'
- name: correo
  type: email
  label: Correo electrónico
  required: true
- name: area
  type: choice
  label: Área
  question: ¿A qué área te integras?
  required: true
  choices:
  - value: ventas
    label: Ventas
  - value: contabilidad
    label: Contabilidad
  - value: rh
    label: Recursos Humanos
  - value: sistemas
    label: Sistemas
- name: ingreso
  type: date
  label: Fecha de ingreso
  question: ¿Qué día empiezas?
  required: true
  tense: future
- name: sueldo
  type: money
  label: Sueldo mensual
  required: true
  currency: MXN
- name: laptop
  type: boolean
  label: Necesita laptop
  required: true
