id: fr_riviere_c
title: Relevé de terrain en rivière
language: fr
locale: fr-FR
fields:
- name: station
  type: text
  label: Code de la station
  question: Quel est le code de la station ?
  required: true
  pattern: '[A-Z]{3}-\d{2}'
- name: commune
  type: text
  label: Commune
  question: Sur quelle commune êtes-vous ?
  required: true
- name: heure
  type: time
  label: Heure du relevé
  question: À quelle heure le relevé a-t-il été fait ?
  required: true
- name: temperature
  type: number
  label: Température de l'eau
  question: Quelle est la température de l'eau, en degrés ?
  required: true
- name: echantillons
  type: integer
  label: Échantillons
  question: Combien d'échantillons avez-vous prélevés ?
  required: true
  min: 0
- name: especes
  type: choices
  label: Espèces vues
  question: Quelles espèces avez-vous vues ?
  required: true
  choices:
  - value: trout
    label: Truite
  - value: crayfish
    label: Écrevisse
  - value: heron
    label: Héron
  - value: dragonfly
    label: Libellule
  - value: frog
    label: Grenouille
- name: remarques
  type: long_text
  label: Remarques
  question: Des remarques ?
  required: false
