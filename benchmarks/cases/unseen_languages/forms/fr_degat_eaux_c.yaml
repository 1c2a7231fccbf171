id: fr_degat_eaux_c
title: Déclaration de dégât des eaux
language: fr
locale: fr-FR
fields:
- name: assure
  type: name
  label: Nom de l'assuré
  question: Quel est votre nom ?
  required: true
- name: contrat
  type: text
  label: Numéro de contrat
  question: Quel est votre numéro de contrat ?
  required: true
  pattern: HAB-\d{6}
- name: adresse
  type: text
  label: Adresse du logement
  question: Quelle est l'adresse du logement ?
  required: true
- name: date
  type: date
  label: Date du sinistre
  question: Quand avez-vous constaté les dégâts ?
  required: true
  tense: past
- name: pieces
  type: choices
  label: Pièces touchées
  question: Quelles pièces sont touchées ?
  required: true
  choices:
  - value: kitchen
    label: Cuisine
  - value: bathroom
    label: Salle de bain
  - value: lounge
    label: Salon
  - value: bedroom
    label: Chambre
  - value: cellar
    label: Cave
- name: cause
  type: long_text
  label: Origine de la fuite
  question: D'où vient la fuite ?
  required: true
- name: estimation
  type: money
  label: Montant estimé
  question: À combien estimez-vous les dégâts ?
  required: true
  currency: EUR
