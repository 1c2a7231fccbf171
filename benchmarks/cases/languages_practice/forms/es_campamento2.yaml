id: es_campamento2
title: Inscripción al campamento escolar
language: es
locale: es-ES
fields:
- name: alumno
  type: name
  label: Nombre del alumno
  question: ¿Cómo se llama el niño o la niña?
  required: true
- name: edad
  type: integer
  label: Edad
  question: ¿Cuántos años tiene?
  required: true
  min: 3
  max: 17
- name: colegio
  type: text
  label: Colegio
  question: ¿A qué colegio va?
  required: true
- name: dias
  type: choices
  label: Días
  question: ¿Qué días vendrá?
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
- name: comedor
  type: boolean
  label: Comedor
  question: ¿Se quedará a comer?
  required: true
- name: correo
  type: email
  label: Correo electrónico
  question: ¿A qué correo enviamos la confirmación?
  required: true
- name: alergias
  type: text
  label: Alergias
  question: Si tiene alergias, ¿cuáles son?
  required: false
