id: fr_frais5
title: Note de frais
language: fr
locale: fr-FR
fields:
- name: salarie
  type: name
  label: Nom du salarié
  question: Quels sont vos prénom et nom ?
  required: true
- name: matricule
  type: text
  label: Matricule
  question: Quel est votre matricule ?
  required: true
  pattern: '[A-Z]\d{5}'
- name: date_depense
  type: date
  label: Date de la dépense
  question: De quand date la dépense ?
  required: true
  tense: past
- name: categorie
  type: choice
  label: Catégorie
  question: De quel type de dépense s'agit-il ?
  required: true
  choices:
  - value: meal
    label: Repas
  - value: transport
    label: Transport
  - value: lodging
    label: Hébergement
  - value: supplies
    label: Fournitures
- name: montant
  type: money
  label: Montant
  question: Quel est le montant TTC ?
  required: true
  currency: EUR
- name: motif
  type: long_text
  label: Motif
  question: Quel était le motif de la dépense ?
  required: true
- name: justificatif
  type: boolean
  label: Justificatif
  question: Avez-vous gardé le justificatif ?
  required: true
