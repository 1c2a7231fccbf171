id: fr_rendez_vous
title: Rendez-vous au salon de coiffure
language: fr
locale: fr-FR
fields:
- name: nom
  type: name
  label: Nom
  question: Quel est votre nom ?
  required: true
- name: service
  type: choice
  label: Prestation
  question: Quelle prestation souhaitez-vous ?
  required: true
  choices:
  - value: cut
    label: Coupe
  - value: colour
    label: Coloration
  - value: highlights
    label: Mèches
  - value: blow_dry
    label: Brushing
- name: day
  type: date
  label: Date
  question: Quel jour vous convient ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure
  question: À quelle heure ?
  required: true
- name: first_visit
  type: boolean
  label: Première visite
  question: Est-ce votre première visite ?
  required: true
- name: telephone
  type: phone
  label: Téléphone
  question: Quel est votre numéro de téléphone ?
  required: true
- name: remarques
  type: long_text
  label: Remarques
  question: Avez-vous des remarques ?
  required: false
