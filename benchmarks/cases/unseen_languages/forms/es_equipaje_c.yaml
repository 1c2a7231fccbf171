id: es_equipaje_c
title: Reclamación por equipaje
language: es
locale: es-ES
fields:
- name: pasajero
  type: name
  label: Nombre del pasajero
  question: ¿Cómo se llama el pasajero?
  required: true
- name: vuelo
  type: text
  label: Número de vuelo
  question: ¿Cuál era el número de vuelo?
  required: true
  pattern: '[A-Z]{2}\d{4}'
- name: fecha
  type: date
  label: Fecha del vuelo
  question: ¿Qué día voló?
  required: true
  tense: past
- name: problema
  type: choice
  label: Problema
  question: ¿Qué le ocurrió al equipaje?
  required: true
  choices:
  - value: lost
    label: Perdido
  - value: damaged
    label: Dañado
  - value: delayed
    label: Retrasado
- name: descripcion
  type: long_text
  label: Descripción de la maleta
  question: Describa la maleta.
  required: true
- name: importe
  type: money
  label: Importe reclamado
  question: ¿Qué importe reclama?
  required: true
  currency: EUR
- name: correo
  type: email
  label: Correo electrónico
  question: ¿A qué correo le enviamos la respuesta?
  required: true
