id: es_voluntariado3
title: Voluntariado en el comedor comunitario
language: es
locale: es-AR
fields:
- name: nombre
  type: name
  label: Nombre y apellido
  question: ¿Cómo te llamás?
  required: true
- name: edad
  type: integer
  label: Edad
  question: ¿Cuántos años tenés?
  required: true
  min: 16
  max: 99
- name: barrio
  type: text
  label: Barrio
  question: ¿En qué barrio vivís?
  required: true
- name: tareas
  type: choices
  label: Tareas
  question: ¿En qué tareas querés ayudar?
  required: true
  choices:
  - value: cooking
    label: Cocina
  - value: delivery
    label: Reparto
  - value: cleaning
    label: Limpieza
  - value: tutoring
    label: Apoyo escolar
- name: dias
  type: choices
  label: Días disponibles
  question: ¿Qué días podés venir?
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
- name: auto
  type: boolean
  label: Auto propio
  question: ¿Tenés auto?
  required: true
- name: mail
  type: email
  label: Mail
  question: ¿Cuál es tu mail?
  required: true
- name: comentarios
  type: long_text
  label: Comentarios
  question: ¿Querés contarnos algo más?
  required: false
