id: fr_labo6
title: Rendez-vous au laboratoire d'analyses
language: fr
locale: fr-BE
fields:
- name: patient
  type: name
  label: Nom
  question: Pour qui est le rendez-vous ?
  required: true
- name: ordonnance
  type: text
  label: Numéro d'ordonnance
  question: Quel est le numéro de l'ordonnance ?
  required: true
  pattern: OR-\d{5}
- name: analyses
  type: choices
  label: Analyses
  question: Quelles analyses sont demandées ?
  required: true
  choices:
  - value: glycemie
    label: Glycémie
  - value: cholesterol
    label: Cholestérol
  - value: fer
    label: Fer
  - value: thyroide
    label: Thyroïde
  - value: vitd
    label: Vitamine D
- name: jour
  type: date
  label: Jour
  question: Quel jour souhaitez-vous venir ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure
  question: À quelle heure ?
  required: true
- name: anticoagulant
  type: boolean
  label: Anticoagulants
  question: Le patient prend-il des anticoagulants ?
  required: true
