id: es_coro_c
title: Inscripción en el coro municipal
language: es
locale: es-ES
fields:
- name: nombre
  type: name
  label: Nombre
  question: ¿Cuál es tu nombre?
  required: true
- name: edad
  type: integer
  label: Edad
  question: ¿Cuántos años tienes?
  required: true
  min: 14
- name: voz
  type: choice
  label: Voz
  question: ¿Cuál es tu tipo de voz?
  required: true
  choices:
  - value: soprano
    label: Soprano
  - value: alto
    label: Contralto
  - value: tenor
    label: Tenor
  - value: bass
    label: Bajo
- name: dias
  type: choices
  label: Días de ensayo
  question: ¿Qué días puedes ensayar?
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
- name: partituras
  type: boolean
  label: Lee partituras
  question: ¿Sabes leer partituras?
  required: true
- name: correo
  type: email
  label: Correo
  question: ¿Cuál es tu correo electrónico?
  required: true
