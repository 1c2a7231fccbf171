id: es_fisio4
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
  required: true
  tense: past
- name: telefono
  type: phone
  label: Teléfono
  required: true
- name: zonas
  type: choices
  label: Zonas con dolor
  question: ¿En qué zonas tienes dolor?
  required: true
  choices:
  - value: cuello
    label: Cuello
  - value: espalda
    label: Espalda
  - value: hombro
    label: Hombro
  - value: rodilla
    label: Rodilla
  - value: tobillo
    label: Tobillo
- name: dolor
  type: integer
  label: Nivel de dolor (de 0 a 10)
  required: true
  min: 0
  max: 10
- name: motivo
  type: long_text
  label: Motivo de la consulta
  question: Cuéntanos qué te pasa.
  required: true
- name: medicacion
  type: boolean
  label: Toma medicación
  question: ¿Tomas alguna medicación?
  required: true
- name: alergias
  type: text
  label: Alergias
  required: false
