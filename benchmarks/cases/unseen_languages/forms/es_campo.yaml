id: es_campo
title: Encuesta a productores rurales
language: es
locale: es-AR
fields:
- name: productor
  type: name
  label: Productor
  question: ¿Cómo te llamás?
  required: true
- name: localidad
  type: text
  label: Localidad
  question: ¿En qué localidad está el campo?
  required: true
- name: hectareas
  type: number
  label: Hectáreas
  question: ¿Cuántas hectáreas trabajás?
  required: true
- name: workers
  type: integer
  label: Trabajadores
  question: ¿Cuántas personas trabajan ahí?
  required: true
- name: cultivos
  type: choices
  label: Cultivos
  question: ¿Qué cultivos tenés?
  required: true
  choices:
  - value: soy
    label: Soja
  - value: maize
    label: Maíz
  - value: wheat
    label: Trigo
  - value: sunflower
    label: Girasol
- name: riego
  type: boolean
  label: Riego
  question: ¿Tenés riego?
  required: true
