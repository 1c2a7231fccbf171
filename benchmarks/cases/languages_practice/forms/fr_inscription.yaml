id: fr_inscription
title: Inscription au club de natation
language: fr
locale: fr-CA
fields:
- name: full_name
  type: name
  label: Nom complet
  question: Quel est votre nom complet ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est votre date de naissance ?
  required: true
  tense: past
- name: courriel
  type: email
  label: Courriel
  question: Quelle est votre adresse courriel ?
  required: true
- name: jours
  type: choices
  label: Jours
  question: Quels jours voulez-vous nager ?
  required: true
  choices:
  - value: mon
    label: Lundi
  - value: wed
    label: Mercredi
  - value: fri
    label: Vendredi
  - value: sat
    label: Samedi
- name: years_swimming
  type: integer
  label: Années de pratique
  question: Depuis combien d'années nagez-vous ?
  required: true
- name: casier
  type: boolean
  label: Casier
  question: Voulez-vous un casier ?
  required: true
