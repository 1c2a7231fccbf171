id: fr_cantine5
title: Inscription à la cantine
language: fr
locale: fr-FR
fields:
- name: prenom
  type: name
  label: Prénom de l'enfant
  question: Quel est le prénom de l'enfant ?
  required: true
- name: nom
  type: name
  label: Nom de famille
  question: Quel est son nom de famille ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est sa date de naissance ?
  required: true
  tense: past
- name: niveau
  type: choice
  label: Niveau
  question: À quel niveau est votre enfant ?
  required: true
  choices:
  - value: nursery
    label: Maternelle
  - value: primary
    label: Élémentaire
  - value: middle
    label: Collège
- name: jours
  type: choices
  label: Jours
  question: Quels jours mangera votre enfant à la cantine ?
  required: true
  choices:
  - value: mon
    label: Lundi
  - value: tue
    label: Mardi
  - value: wed
    label: Mercredi
  - value: thu
    label: Jeudi
  - value: fri
    label: Vendredi
- name: allergie
  type: boolean
  label: Allergie alimentaire
  question: Votre enfant a-t-il une allergie alimentaire ?
  required: true
- name: courriel
  type: email
  label: Adresse e-mail
  question: À quelle adresse e-mail envoyer les factures ?
  required: true
