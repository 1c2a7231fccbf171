id: es_parcela4
title: Encuesta de parcelas agrícolas
language: es
locale: es-PE
fields:
- name: codigo
  type: text
  label: Código de parcela
  required: true
  pattern: PA-\d{4}
- name: productor
  type: name
  label: Nombre del productor
  question: ¿Cómo se llama el productor o la productora?
  required: true
- name: distrito
  type: text
  label: Distrito
  required: true
- name: superficie
  type: number
  label: Superficie en hectáreas
  question: ¿Cuántas hectáreas tiene la parcela?
  required: true
  min: 0
- name: cultivos
  type: choices
  label: Cultivos
  required: true
  choices:
  - value: papa
    label: Papa
  - value: maiz
    label: Maíz
  - value: quinua
    label: Quinua
  - value: habas
    label: Habas
  - value: cebada
    label: Cebada
- name: riego
  type: boolean
  label: Cuenta con riego
  question: ¿La parcela cuenta con riego?
  required: true
- name: observaciones
  type: long_text
  label: Observaciones
  required: false
