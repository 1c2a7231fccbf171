id: es_veterinaria_c
title: Cita en la veterinaria
language: es
locale: es-MX
fields:
- name: dueno
  type: name
  label: Nombre del dueño
  question: ¿Cuál es tu nombre?
  required: true
- name: mascota
  type: text
  label: Nombre de la mascota
  question: ¿Cómo se llama tu mascota?
  required: true
- name: especie
  type: choice
  label: Especie
  question: ¿Qué animal es?
  required: true
  choices:
  - value: dog
    label: Perro
  - value: cat
    label: Gato
  - value: rabbit
    label: Conejo
  - value: bird
    label: Ave
- name: dia
  type: date
  label: Día de la cita
  question: ¿Qué día quieres la cita?
  required: true
  tense: future
- name: hora
  type: time
  label: Hora de la cita
  question: ¿A qué hora te queda bien?
  required: true
- name: celular
  type: phone
  label: Celular
  question: ¿Cuál es tu número de celular?
  required: true
- name: comentarios
  type: long_text
  label: Comentarios
  question: ¿Algo que debamos saber antes de la consulta?
  required: false
