id: es_mudanza_c
title: Presupuesto de mudanza
language: es
locale: es-ES
fields:
- name: cliente
  type: name
  label: Nombre
  question: ¿Con quién hablamos?
  required: true
- name: recogida
  type: text
  label: Dirección de recogida
  question: ¿En qué dirección recogemos?
  required: true
- name: destino
  type: text
  label: Ciudad de destino
  question: ¿A qué ciudad te mudas?
  required: true
- name: cajas
  type: integer
  label: Número de cajas
  question: ¿Cuántas cajas calculas?
  required: true
  min: 0
- name: ascensor
  type: boolean
  label: Ascensor
  question: ¿Hay ascensor en el edificio?
  required: true
- name: servicios
  type: choices
  label: Servicios
  question: ¿Qué servicios necesitas?
  required: true
  choices:
  - value: packing
    label: Embalaje
  - value: assembly
    label: Montaje
  - value: storage
    label: Guardamuebles
  - value: cleaning
    label: Limpieza
- name: presupuesto
  type: money
  label: Presupuesto máximo
  question: ¿Cuál es tu presupuesto máximo?
  required: false
  currency: EUR
