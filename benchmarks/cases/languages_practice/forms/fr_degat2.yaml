id: fr_degat2
title: Déclaration de dégât des eaux
language: fr
locale: fr-FR
fields:
- name: assure
  type: name
  label: Nom de l'assuré
  question: À quel nom est le contrat ?
  required: true
- name: contrat
  type: text
  label: Numéro de contrat
  question: Quel est le numéro du contrat ?
  required: true
  pattern: '[A-Z]{2}\d{6}'
- name: date
  type: date
  label: Date du sinistre
  question: Quand est-ce arrivé ?
  required: true
  tense: past
- name: recit
  type: long_text
  label: Circonstances
  question: Que s'est-il passé ?
  required: true
- name: pieces
  type: choices
  label: Pièces touchées
  question: Quelles pièces sont touchées ?
  required: true
  choices:
  - value: kitchen
    label: Cuisine
  - value: living
    label: Salon
  - value: bedroom
    label: Chambre
  - value: bath
    label: Salle de bain
- name: montant
  type: money
  label: Montant des dégâts
  question: À combien estimez-vous les dégâts ?
  required: true
  currency: EUR
- name: habitable
  type: boolean
  label: Logement habitable
  question: Le logement est-il habitable ?
  required: true
