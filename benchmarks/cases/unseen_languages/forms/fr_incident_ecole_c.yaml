id: fr_incident_ecole_c
title: Déclaration d'incident scolaire
language: fr
locale: fr-FR
fields:
- name: eleve
  type: name
  label: Élève concerné
  question: Quel est le nom de l'élève ?
  required: true
- name: date
  type: date
  label: Date de l'incident
  question: Quel jour est-ce arrivé ?
  required: true
  tense: past
- name: heure
  type: time
  label: Heure
  question: À quelle heure ?
  required: true
- name: lieu
  type: choice
  label: Lieu
  question: Où cela s'est-il passé ?
  required: true
  choices:
  - value: yard
    label: Cour
  - value: canteen
    label: Cantine
  - value: gym
    label: Gymnase
  - value: stairs
    label: Escalier
  - value: classroom
    label: Salle de classe
- name: faits
  type: long_text
  label: Description des faits
  question: Que s'est-il passé ?
  required: true
- name: parents
  type: boolean
  label: Parents prévenus
  question: Les parents ont-ils été prévenus ?
  required: true
