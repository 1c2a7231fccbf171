id: fr_garage_c
title: Rendez-vous au garage
language: fr
locale: fr-FR
fields:
- name: client
  type: name
  label: Nom du client
  question: C'est à quel nom ?
  required: true
- name: plaque
  type: text
  label: Immatriculation
  question: Quelle est l'immatriculation du véhicule ?
  required: true
  pattern: '[A-Z]{2}-\d{3}-[A-Z]{2}'
- name: kilometrage
  type: integer
  label: Kilométrage
  question: Combien de kilomètres au compteur ?
  required: true
  min: 0
- name: prestation
  type: choice
  label: Prestation
  question: Quelle prestation souhaitez-vous ?
  required: true
  choices:
  - value: oil
    label: Vidange
  - value: brakes
    label: Freins
  - value: tyres
    label: Pneus
  - value: aircon
    label: Climatisation
- name: jour
  type: date
  label: Jour du dépôt
  question: Quel jour déposez-vous la voiture ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure du dépôt
  question: À quelle heure passerez-vous ?
  required: true
- name: portable
  type: phone
  label: Portable
  question: Un numéro de portable pour le rappel par SMS ?
  required: false
