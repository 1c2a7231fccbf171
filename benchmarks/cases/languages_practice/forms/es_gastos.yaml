id: es_gastos
title: Reembolso de gastos
language: es
locale: es-CO
fields:
- name: employee
  type: name
  label: Empleado
  question: ¿Cómo te llamas?
  required: true
- name: expense_date
  type: date
  label: Fecha del gasto
  question: ¿Qué día fue el gasto?
  required: true
  tense: past
- name: categoria
  type: choice
  label: Categoría
  question: ¿De qué tipo es el gasto?
  required: true
  choices:
  - Transporte
  - Alimentación
  - Alojamiento
  - Papelería
- name: amount
  type: money
  label: Valor
  question: ¿Cuánto pagaste?
  required: true
  currency: COP
- name: ciudad
  type: text
  label: Ciudad
  question: ¿En qué ciudad?
  required: true
- name: has_receipt
  type: boolean
  label: Factura
  question: ¿Tienes la factura?
  required: true
- name: motivo
  type: long_text
  label: Motivo
  question: ¿Cuál fue el motivo del gasto?
  required: true
