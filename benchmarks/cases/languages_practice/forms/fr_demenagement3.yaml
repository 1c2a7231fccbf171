id: fr_demenagement3
title: Devis de déménagement
language: fr
locale: fr-BE
fields:
- name: client
  type: name
  label: Nom
  question: À quel nom faut-il établir le devis ?
  required: true
- name: adresse
  type: text
  label: Adresse de départ
  question: Quelle est votre adresse actuelle ?
  required: true
- name: ville
  type: text
  label: Ville d'arrivée
  question: Dans quelle ville déménagez-vous ?
  required: true
- name: date
  type: date
  label: Date du déménagement
  question: Quelle date souhaitez-vous ?
  required: true
  tense: future
- name: etage
  type: integer
  label: Étage
  question: À quel étage habitez-vous ?
  required: true
  min: 0
  max: 40
- name: services
  type: choices
  label: Services
  question: Quels services vous intéressent ?
  required: true
  choices:
  - value: packing
    label: Emballage
  - value: dismantling
    label: Démontage
  - value: storage
    label: Garde-meuble
  - value: cleaning
    label: Nettoyage
- name: budget
  type: money
  label: Budget
  question: Quel est votre budget ?
  required: true
  currency: EUR
