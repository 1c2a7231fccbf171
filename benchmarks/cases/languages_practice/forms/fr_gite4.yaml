id: fr_gite4
title: Réservation d'un gîte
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
  label: Date d'arrivée
  required: true
  tense: future
- name: heure
  type: time
  label: Heure d'arrivée
  question: Vers quelle heure pensez-vous arriver ?
  required: true
- name: nuits
  type: integer
  label: Nombre de nuits
  required: true
  min: 1
  max: 30
- name: options
  type: choices
  label: Options
  question: Quelles options souhaitez-vous ?
  required: true
  choices:
  - value: draps
    label: Draps
  - value: menage
    label: Ménage
  - value: petitdej
    label: Petit-déjeuner
  - value: velos
    label: Vélos
- name: animal
  type: boolean
  label: Animal de compagnie
  required: true
- name: email
  type: email
  label: E-mail
  required: true
