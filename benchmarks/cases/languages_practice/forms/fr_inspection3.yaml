id: fr_inspection3
title: Inspection d'hygiène d'un restaurant
language: fr
locale: fr-CA
fields:
- name: inspecteur
  type: name
  label: Inspecteur
  question: Qui a fait l'inspection ?
  required: true
- name: etablissement
  type: text
  label: Établissement
  question: Quel est le nom de l'établissement ?
  required: true
- name: date
  type: date
  label: Date de la visite
  question: Quand la visite a-t-elle eu lieu ?
  required: true
  tense: past
- name: temperature
  type: number
  label: Température du réfrigérateur
  question: Quelle est la température du réfrigérateur, en degrés ?
  required: true
  min: -10
  max: 30
- name: zones
  type: choices
  label: Zones inspectées
  question: Quelles zones avez-vous inspectées ?
  required: true
  choices:
  - value: kitchen
    label: Cuisine
  - value: storeroom
    label: Réserve
  - value: dining
    label: Salle à manger
  - value: toilets
    label: Toilettes
- name: nuisibles
  type: boolean
  label: Traces de nuisibles
  question: Avez-vous vu des traces de nuisibles ?
  required: true
- name: resultat
  type: choice
  label: Résultat
  question: Quel est le résultat global ?
  required: true
  choices:
  - value: good
    label: Satisfaisant
  - value: improve
    label: À améliorer
  - value: fail
    label: Non conforme
- name: remarques
  type: long_text
  label: Remarques
  question: Des remarques à ajouter ?
  required: false
