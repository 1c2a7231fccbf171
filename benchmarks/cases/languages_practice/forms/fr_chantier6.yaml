id: fr_chantier6
title: Signalement d'un accident de chantier
language: fr
locale: fr-FR
fields:
- name: victime
  type: name
  label: Personne blessée
  question: Qui a été blessé ?
  required: true
- name: date
  type: date
  label: Date
  question: Quel jour l'accident a-t-il eu lieu ?
  required: true
  tense: past
- name: heure
  type: time
  label: Heure
  question: À quelle heure ?
  required: true
- name: lieu
  type: text
  label: Lieu
  question: Où cela s'est-il passé ?
  required: true
- name: circonstances
  type: long_text
  label: Circonstances
  question: Que s'est-il passé exactement ?
  required: true
- name: gravite
  type: choice
  label: Gravité
  question: Quelle est la gravité de la blessure ?
  required: true
  choices:
  - value: low
    label: Légère
  - value: mid
    label: Moyenne
  - value: high
    label: Grave
- name: secours
  type: boolean
  label: Secours
  question: Les secours ont-ils été appelés ?
  required: true
