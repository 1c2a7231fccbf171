id: fr_degat
title: Déclaration de dégât d'eau
language: fr
locale: fr-CA
fields:
- name: declarant
  type: name
  label: Nom
  question: Quel est votre nom ?
  required: true
- name: ville
  type: text
  label: Ville
  question: Dans quelle ville se trouve le logement ?
  required: true
- name: loss_date
  type: date
  label: Date du dégât
  question: Quand le dégât est-il survenu ?
  required: true
  tense: past
- name: surface
  type: number
  label: Surface touchée
  question: Combien de mètres carrés sont touchés ?
  required: true
- name: proprietaire
  type: boolean
  label: Propriétaire
  question: Êtes-vous propriétaire ?
  required: true
- name: recit
  type: long_text
  label: Description
  question: Décrivez ce qui s'est passé.
  required: true
