id: es_huerto5
title: Solicitud de parcela en el huerto urbano
language: es
locale: es-ES
fields:
- name: solicitante
  type: name
  label: Nombre y apellidos
  question: ¿Nos dices tu nombre y apellidos?
  required: true
- name: dni
  type: text
  label: DNI
  question: ¿Cuál es tu DNI, con la letra?
  required: true
  pattern: \d{8}[A-Z]
- name: nacimiento
  type: date
  label: Fecha de nacimiento
  question: ¿Cuál es tu fecha de nacimiento?
  required: true
  tense: past
- name: superficie
  type: number
  label: Superficie
  question: ¿Cuántos metros cuadrados quieres cultivar?
  required: true
  unit: m²
- name: dias
  type: choices
  label: Días
  question: ¿Qué días puedes venir?
  required: true
  choices:
  - value: mon
    label: Lunes
  - value: tue
    label: Martes
  - value: wed
    label: Miércoles
  - value: thu
    label: Jueves
  - value: fri
    label: Viernes
  - value: sat
    label: Sábado
  - value: sun
    label: Domingo
- name: experiencia
  type: boolean
  label: Experiencia
  question: ¿Tienes experiencia cultivando?
  required: true
- name: correo
  type: email
  label: Correo electrónico
  question: ¿Cuál es tu correo electrónico?
  required: true
- name: barrio
  type: text
  label: Barrio
  question: ¿En qué barrio vives?
  required: false
