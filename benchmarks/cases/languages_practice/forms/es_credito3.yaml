id: es_credito3
title: Solicitud de crédito
language: es
locale: es-CO
fields:
- name: solicitante
  type: name
  label: Nombre completo
  question: ¿Cuál es su nombre completo?
  required: true
- name: cedula
  type: text
  label: Cédula
  question: ¿Cuál es su número de cédula?
  required: true
  pattern: \d{7,10}
- name: nacimiento
  type: date
  label: Fecha de nacimiento
  question: ¿Cuál es su fecha de nacimiento?
  required: true
  tense: past
- name: ocupacion
  type: choice
  label: Situación laboral
  question: ¿Cuál es su situación laboral?
  required: true
  choices:
  - value: employee
    label: Empleado
  - value: self_employed
    label: Independiente
  - value: retired
    label: Pensionado
  - value: student
    label: Estudiante
- name: monto
  type: money
  label: Monto
  question: ¿Cuánto dinero necesita?
  required: true
  currency: COP
- name: plazo
  type: integer
  label: Plazo en meses
  question: ¿A cuántos meses?
  required: true
  min: 3
  max: 96
- name: deudas
  type: boolean
  label: Otros créditos
  question: ¿Tiene otros créditos vigentes?
  required: true
- name: celular
  type: phone
  label: Celular
  question: ¿A qué celular podemos llamarle?
  required: true
