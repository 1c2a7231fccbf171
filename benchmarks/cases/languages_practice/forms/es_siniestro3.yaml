id: es_siniestro3
title: Parte de siniestro del hogar
language: es
locale: es-ES
fields:
- name: poliza
  type: text
  label: Número de póliza
  question: ¿Cuál es su número de póliza?
  required: true
  pattern: HG-\d{6}
- name: direccion
  type: text
  label: Dirección
  question: ¿Cuál es la dirección de la vivienda?
  required: true
- name: fecha
  type: date
  label: Fecha del siniestro
  question: ¿Qué día ocurrió?
  required: true
  tense: past
- name: tipo
  type: choice
  label: Tipo de siniestro
  question: ¿Qué tipo de siniestro ha sido?
  required: true
  choices:
  - value: water
    label: Daños por agua
  - value: theft
    label: Robo
  - value: fire
    label: Incendio
  - value: glass
    label: Rotura de cristales
- name: relato
  type: long_text
  label: Descripción
  question: Cuéntenos qué ha pasado.
  required: true
- name: importe
  type: money
  label: Importe estimado
  question: ¿En cuánto valora los daños?
  required: true
  currency: EUR
- name: telefono
  type: phone
  label: Teléfono
  question: ¿En qué teléfono le localizamos?
  required: true
