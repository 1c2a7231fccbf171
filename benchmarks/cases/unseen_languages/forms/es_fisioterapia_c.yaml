id: es_fisioterapia_c
title: Primera visita de fisioterapia
language: es
locale: es-ES
fields:
- name: paciente
  type: name
  label: Nombre y apellidos
  question: ¿Cuál es su nombre completo?
  required: true
- name: nacimiento
  type: date
  label: Fecha de nacimiento
  question: ¿Cuál es su fecha de nacimiento?
  required: true
  tense: past
- name: peso
  type: number
  label: Peso
  question: ¿Cuánto pesa, en kilos?
  required: true
  unit: kg
- name: zonas
  type: choices
  label: Zonas con dolor
  question: ¿En qué zonas tiene dolor?
  required: true
  choices:
  - value: neck
    label: Cuello
  - value: back
    label: Espalda
  - value: shoulder
    label: Hombro
  - value: knee
    label: Rodilla
  - value: ankle
    label: Tobillo
- name: operado
  type: boolean
  label: Operaciones previas
  question: ¿Le han operado alguna vez?
  required: true
- name: telefono
  type: phone
  label: Teléfono
  question: ¿En qué teléfono podemos localizarle?
  required: true
- name: medicacion
  type: long_text
  label: Medicación
  question: ¿Qué medicación toma actualmente?
  required: false
