id: fr_gite7
title: Réservation de gîte
language: fr
locale: fr-FR
fields:
- name: nom
  type: name
  label: Nom
  question: À quel nom faut-il réserver ?
  required: true
- name: arrivee
  type: date
  label: Arrivée
  question: Quel jour arrivez-vous ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure d'arrivée
  question: Vers quelle heure ?
  required: true
- name: personnes
  type: integer
  label: Voyageurs
  question: Combien serez-vous ?
  required: true
  min: 1
  max: 15
- name: options
  type: choices
  label: Options
  question: Quelles options souhaitez-vous ?
  required: true
  choices:
  - value: sheets
    label: Draps
  - value: cleaning
    label: Ménage
  - value: breakfast
    label: Petit-déjeuner
  - value: bikes
    label: Vélos
- name: email
  type: email
  label: E-mail
  question: Quelle est votre adresse e-mail ?
  required: true
- name: remarques
  type: long_text
  label: Remarques
  question: Avez-vous des remarques ?
  required: false
