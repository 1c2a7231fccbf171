id: fr_musique6
title: Inscription à l'école de musique
language: fr
locale: fr-FR
fields:
- name: eleve
  type: name
  label: Élève
  question: Comment s'appelle l'élève ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est sa date de naissance ?
  required: true
  tense: past
- name: instrument
  type: choice
  label: Instrument
  question: Quel instrument souhaitez-vous apprendre ?
  required: true
  choices:
  - value: piano
    label: Piano
  - value: guitare
    label: Guitare
  - value: violon
    label: Violon
  - value: flute
    label: Flûte traversière
  - value: batterie
    label: Batterie
- name: pratique
  type: integer
  label: Années de pratique
  question: Combien d'années de pratique ?
  required: true
  min: 0
- name: location
  type: boolean
  label: Location
  question: Souhaitez-vous louer un instrument ?
  required: true
- name: email
  type: email
  label: E-mail
  question: Quelle adresse e-mail pour vous contacter ?
  required: true
- name: precisions
  type: long_text
  label: Précisions
  question: Une précision pour le professeur ?
  required: false
