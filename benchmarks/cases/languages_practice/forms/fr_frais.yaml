id: fr_frais
title: Note de frais
language: fr
locale: fr-FR
fields:
- name: employee
  type: name
  label: Salarié
  question: Comment vous appelez-vous ?
  required: true
- name: date_trajet
  type: date
  label: Date du déplacement
  question: Quand a eu lieu le déplacement ?
  required: true
  tense: past
- name: ville
  type: text
  label: Ville
  question: Dans quelle ville ?
  required: true
- name: distance
  type: number
  label: Distance
  question: Combien de kilomètres avez-vous parcourus ?
  required: true
  unit: km
- name: montant
  type: money
  label: Montant
  question: Quel est le montant des péages ?
  required: true
  currency: EUR
- name: motif
  type: long_text
  label: Motif
  question: Quel était le motif du déplacement ?
  required: true
