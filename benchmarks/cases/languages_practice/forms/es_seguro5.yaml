id: es_seguro5
title: Reporte de siniestro en el hogar
language: es
locale: es-MX
fields:
- name: asegurado
  type: name
  label: Nombre del asegurado
  question: ¿A nombre de quién está la póliza?
  required: true
- name: poliza
  type: text
  label: Número de póliza
  question: ¿Cuál es el número de póliza?
  required: true
  pattern: HG-\d{6}
- name: fecha
  type: date
  label: Fecha del siniestro
  question: ¿Qué día ocurrió?
  required: true
  tense: past
- name: tipo
  type: choice
  label: Tipo de siniestro
  question: ¿Qué tipo de siniestro fue?
  required: true
  choices:
  - value: theft
    label: Robo
  - value: fire
    label: Incendio
  - value: flood
    label: Inundación
  - value: quake
    label: Sismo
- name: relato
  type: long_text
  label: Descripción
  question: Cuéntanos qué pasó.
  required: true
- name: monto
  type: money
  label: Monto de los daños
  question: ¿En cuánto calculas los daños?
  required: true
  currency: MXN
- name: telefono
  type: phone
  label: Teléfono
  question: ¿A qué teléfono te podemos llamar?
  required: true
