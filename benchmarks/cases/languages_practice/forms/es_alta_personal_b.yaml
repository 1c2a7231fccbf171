id: es_alta_personal_b
title: Alta de nuevo personal
language: es
locale: es-ES
fields:
- name: nombre
  type: name
  label: Nombre completo
  question: ¿Cuál es tu nombre completo?
  required: true
- name: dni
  type: text
  label: DNI
  question: ¿Cuál es tu DNI, con la letra?
  required: true
  pattern: \d{8}[A-Z]
- name: correo
  type: email
  label: Correo electrónico
  question: ¿A qué correo te enviamos el contrato?
  required: true
- name: departamento
  type: choice
  label: Departamento
  question: ¿En qué departamento vas a trabajar?
  required: true
  choices:
  - value: sales
    label: Ventas
  - value: logistics
    label: Logística
  - value: accounting
    label: Contabilidad
  - value: support
    label: Atención al cliente
- name: incorporacion
  type: date
  label: Fecha de incorporación
  question: ¿Qué día te incorporas?
  required: true
  tense: future
- name: salario
  type: money
  label: Salario bruto anual
  question: ¿Qué salario bruto anual has acordado?
  required: true
  currency: EUR
- name: observaciones
  type: long_text
  label: Observaciones
  question: ¿Quieres añadir algo para Recursos Humanos?
  required: false
