id: fr_annonce7
title: Estimation de reprise d'une voiture
language: fr
locale: fr-FR
fields:
- name: immatriculation
  type: text
  label: Immatriculation
  question: Quelle est l'immatriculation du véhicule ?
  required: true
  pattern: '[A-Z]{2}-[0-9]{3}-[A-Z]{2}'
- name: circulation
  type: date
  label: Mise en circulation
  question: Quelle est la date de première mise en circulation ?
  required: true
  tense: past
- name: kilometrage
  type: integer
  label: Kilométrage
  question: Combien de kilomètres au compteur ?
  required: true
  min: 0
- name: energie
  type: choice
  label: Énergie
  question: Quelle est sa motorisation ?
  required: true
  choices:
  - value: petrol
    label: Essence
  - value: diesel
    label: Diesel
  - value: hybrid
    label: Hybride
  - value: electric
    label: Électrique
- name: accident
  type: boolean
  label: Accident
  question: A-t-elle déjà été accidentée ?
  required: true
- name: prix
  type: money
  label: Prix souhaité
  question: Quel prix en espérez-vous ?
  required: true
  currency: EUR
- name: email
  type: email
  label: E-mail
  question: Où pouvons-nous envoyer l'estimation par e-mail ?
  required: true
