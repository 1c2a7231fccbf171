id: es_fisio2
title: Primera visita de fisioterapia
language: es
locale: es-ES
fields:
- name: nombre
  type: name
  label: Nombre completo
  question: ¿Cómo te llamas?
  required: true
- name: nacimiento
  type: date
  label: Fecha de nacimiento
  question: ¿Cuál es tu fecha de nacimiento?
  required: true
  tense: past
- name: peso
  type: number
  label: Peso
  question: ¿Cuánto pesas, en kilos?
  required: true
  unit: kg
- name: zonas
  type: choices
  label: Zonas con dolor
  question: ¿Qué zonas te duelen?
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
- name: medicacion
  type: boolean
  label: Toma medicación
  question: ¿Tomas alguna medicación?
  required: true
- name: telefono
  type: phone
  label: Teléfono
  question: ¿A qué teléfono podemos llamarte?
  required: true
- name: observaciones
  type: long_text
  label: Observaciones
  question: ¿Algo más que debamos saber?
  required: false
