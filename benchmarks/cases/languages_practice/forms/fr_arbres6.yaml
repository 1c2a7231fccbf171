id: fr_arbres6
title: Inventaire des arbres sur le terrain
language: fr
locale: fr-FR
fields:
- name: parcelle
  type: text
  label: Parcelle
  question: Quel est le code de la parcelle ?
  required: true
  pattern: '[A-Z]{2}-\d{3}'
- name: date
  type: date
  label: Date du relevé
  question: Quand le relevé a-t-il été fait ?
  required: true
  tense: past
- name: essence
  type: choice
  label: Essence
  question: Quelle est l'essence dominante ?
  required: true
  choices:
  - value: chene
    label: Chêne
  - value: hetre
    label: Hêtre
  - value: pin
    label: Pin maritime
  - value: chataignier
    label: Châtaignier
  - value: bouleau
    label: Bouleau
- name: nombre
  type: integer
  label: Nombre d'arbres
  question: Combien d'arbres avez-vous comptés ?
  required: true
  min: 0
- name: hauteur
  type: number
  label: Hauteur moyenne
  question: Quelle est leur hauteur moyenne (en mètres) ?
  required: true
  unit: m
- name: maladie
  type: boolean
  label: Maladie
  question: Avez-vous vu des signes de maladie ?
  required: true
- name: observations
  type: long_text
  label: Observations
  question: D'autres observations ?
  required: false
