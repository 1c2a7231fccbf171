id: es_incorporacion_c
title: Alta de nuevo empleado
language: es
locale: es-ES
fields:
- name: nombre
  type: name
  label: Nombre completo
  question: ¿Cómo te llamas?
  required: true
- name: dni
  type: text
  label: DNI
  question: ¿Cuál es tu DNI, con la letra?
  required: true
  pattern: \d{8}[A-Z]
- name: correo
  type: email
  label: Correo personal
  question: ¿Cuál es tu correo personal?
  required: true
- name: domicilio
  type: text
  label: Dirección
  question: ¿Cuál es tu dirección?
  required: true
- name: inicio
  type: date
  label: Fecha de incorporación
  question: ¿Qué día te incorporas?
  required: true
  tense: future
- name: departamento
  type: choice
  label: Departamento
  question: ¿En qué departamento vas a trabajar?
  required: true
  choices:
  - value: sales
    label: Ventas
  - value: warehouse
    label: Almacén
  - value: accounts
    label: Contabilidad
  - value: hr
    label: Recursos Humanos
  - value: it
    label: Informática
- name: salario
  type: money
  label: Salario bruto anual
  question: ¿Qué salario bruto anual figura en tu oferta?
  required: true
  currency: EUR
