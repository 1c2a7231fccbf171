id: es_fisioterapia_b
title: Primera visita de fisioterapia
language: es
locale: es-ES
fields:
- name: paciente
  type: name
  label: Nombre y apellidos
  question: ¿Cómo te llamas?
  required: true
- name: nacimiento
  type: date
  label: Fecha de nacimiento
  question: ¿Cuál es tu fecha de nacimiento?
  required: true
  tense: past
- name: zonas
  type: choices
  label: Zonas con dolor
  question: ¿En qué zonas tienes dolor?
  required: true
  choices:
  - value: neck
    label: Cuello
  - value: shoulder
    label: Hombro
  - value: back
    label: Espalda
  - value: knee
    label: Rodilla
  - value: ankle
    label: Tobillo
- name: motivo
  type: long_text
  label: Motivo de la consulta
  question: Cuéntanos qué te pasa.
  required: true
- name: peso
  type: number
  label: Peso
  question: ¿Cuánto pesas, en kilos?
  required: true
  unit: kg
- name: medicacion
  type: boolean
  label: Toma medicación
  question: ¿Tomas alguna medicación?
  required: true
- name: telefono
  type: phone
  label: Teléfono
  question: ¿En qué teléfono podemos localizarte?
  required: true
