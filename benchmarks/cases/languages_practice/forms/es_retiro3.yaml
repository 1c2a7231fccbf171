id: es_retiro3
title: Retiro de encomienda a domicilio
language: es
locale: es-CL
fields:
- name: remitente
  type: name
  label: Remitente
  question: ¿Quién envía la encomienda?
  required: true
- name: direccion
  type: text
  label: Dirección de retiro
  question: ¿En qué dirección la retiramos?
  required: true
- name: bultos
  type: integer
  label: Bultos
  question: ¿Cuántos bultos son?
  required: true
  min: 1
  max: 50
- name: peso
  type: number
  label: Peso total
  question: ¿Cuánto pesan en total, en kilos?
  required: true
  unit: kg
- name: fragil
  type: boolean
  label: Frágil
  question: ¿El contenido es frágil?
  required: true
- name: dia
  type: date
  label: Día de retiro
  question: ¿Qué día pasamos?
  required: true
  tense: future
- name: hora
  type: time
  label: Hora de retiro
  question: ¿A qué hora te acomoda?
  required: true
- name: indicaciones
  type: long_text
  label: Indicaciones
  question: ¿Alguna indicación para el conductor?
  required: false
