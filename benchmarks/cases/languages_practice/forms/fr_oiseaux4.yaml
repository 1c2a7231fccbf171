id: fr_oiseaux4
title: Comptage des oiseaux d'eau
language: fr
locale: fr-BE
fields:
- name: observateur
  type: name
  label: Observateur
  question: Qui a fait le comptage ?
  required: true
- name: commune
  type: text
  label: Commune
  required: true
- name: jour
  type: date
  label: Date du comptage
  required: true
  tense: past
- name: milieu
  type: choice
  label: Type de milieu
  required: true
  choices:
  - value: etang
    label: Étang
  - value: riviere
    label: Rivière
  - value: marais
    label: Marais
  - value: canal
    label: Canal
- name: effectif
  type: integer
  label: Nombre d'oiseaux
  question: Combien d'oiseaux avez-vous comptés ?
  required: true
  min: 0
- name: temperature
  type: number
  label: Température en degrés
  required: true
- name: remarques
  type: long_text
  label: Remarques
  question: Une remarque à ajouter ?
  required: false
