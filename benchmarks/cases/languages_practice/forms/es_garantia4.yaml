id: es_garantia4
title: Garantía de electrodomésticos
language: es
locale: es-MX
fields:
- name: aparato
  type: choice
  label: Aparato
  question: ¿Qué aparato presenta la falla?
  required: true
  choices:
  - value: refrigerador
    label: Refrigerador
  - value: lavadora
    label: Lavadora
  - value: estufa
    label: Estufa
  - value: microondas
    label: Microondas
- name: serie
  type: text
  label: Número de serie
  required: true
  pattern: '[A-Z]{2}\d{6}'
- name: compra
  type: date
  label: Fecha de compra
  required: true
  tense: past
- name: precio
  type: money
  label: Precio pagado
  question: ¿Cuánto pagaste?
  required: true
  currency: MXN
- name: falla
  type: long_text
  label: Descripción de la falla
  required: true
- name: ticket
  type: boolean
  label: Conserva el ticket
  question: ¿Conservas el ticket de compra?
  required: true
- name: telefono
  type: phone
  label: Teléfono
  required: true
