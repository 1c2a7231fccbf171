id: fr_oiseaux_b
title: Comptage des oiseaux d'eau
language: fr
locale: fr-FR
fields:
- name: observateur
  type: name
  label: Observateur
  question: Qui a fait le comptage ?
  required: true
- name: commune
  type: text
  label: Commune
  question: Sur quelle commune ?
  required: true
- name: milieu
  type: choice
  label: Milieu
  question: De quel type de milieu s'agit-il ?
  required: true
  choices:
  - value: pond
    label: Étang
  - value: marsh
    label: Marais
  - value: river
    label: Rivière
  - value: estuary
    label: Estuaire
- name: debut
  type: time
  label: Heure de début
  question: À quelle heure avez-vous commencé ?
  required: true
- name: effectif
  type: integer
  label: Nombre d'oiseaux
  question: Combien d'oiseaux avez-vous comptés ?
  required: true
  min: 0
- name: temperature
  type: number
  label: Température en °C
  question: Quelle température faisait-il, en degrés ?
  required: true
- name: commentaire
  type: long_text
  label: Commentaire
  question: Un commentaire sur la sortie ?
  required: false
