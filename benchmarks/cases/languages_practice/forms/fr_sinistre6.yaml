id: fr_sinistre6
title: Déclaration de dégât des eaux
language: fr
locale: fr-FR
fields:
- name: contrat
  type: text
  label: Numéro de contrat
  question: Quel est votre numéro de contrat ?
  required: true
  pattern: H\d{7}
- name: date
  type: date
  label: Date du sinistre
  question: Quand avez-vous constaté le dégât ?
  required: true
  tense: past
- name: pieces
  type: choices
  label: Pièces touchées
  question: Quelles pièces sont touchées ?
  required: true
  choices:
  - value: cuisine
    label: Cuisine
  - value: sdb
    label: Salle de bain
  - value: salon
    label: Salon
  - value: chambre
    label: Chambre
  - value: cave
    label: Cave
- name: description
  type: long_text
  label: Description
  question: Décrivez les dégâts.
  required: true
- name: montant
  type: money
  label: Montant estimé
  question: À combien estimez-vous les dégâts ?
  required: true
  currency: EUR
- name: reparee
  type: boolean
  label: Fuite réparée
  question: La fuite est-elle réparée ?
  required: true
