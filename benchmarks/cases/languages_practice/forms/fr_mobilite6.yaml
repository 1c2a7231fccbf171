id: fr_mobilite6
title: Enquête de terrain sur les déplacements
language: fr
locale: fr-CA
fields:
- name: ville
  type: text
  label: Ville
  question: Dans quelle ville habitez-vous ?
  required: true
- name: mode
  type: choice
  label: Mode de transport
  question: Quel est votre principal moyen de transport ?
  required: true
  choices:
  - value: auto
    label: Auto
  - value: bus
    label: Autobus
  - value: metro
    label: Métro
  - value: velo
    label: Vélo
  - value: marche
    label: Marche
- name: depart
  type: time
  label: Heure de départ
  question: À quelle heure partez-vous de chez vous ?
  required: true
- name: distance
  type: number
  label: Distance
  question: Quelle distance parcourez-vous (en km) ?
  required: true
  unit: km
- name: budget
  type: money
  label: Dépense mensuelle
  question: Combien dépensez-vous par mois pour vos déplacements ?
  required: true
  currency: CAD
- name: satisfait
  type: boolean
  label: Satisfaction
  question: Êtes-vous satisfait de votre trajet ?
  required: true
