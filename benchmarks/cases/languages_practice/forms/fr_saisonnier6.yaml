id: fr_saisonnier6
title: Accueil du personnel saisonnier
language: fr
locale: fr-CH
fields:
- name: matricule
  type: text
  label: Matricule
  question: Quel est ton matricule ?
  required: true
  pattern: S\d{4}
- name: poste
  type: text
  label: Poste
  question: Quel poste vas-tu occuper ?
  required: true
- name: jours
  type: choices
  label: Jours
  question: Quels jours es-tu disponible ?
  required: true
  choices:
  - value: lun
    label: Lundi
  - value: mar
    label: Mardi
  - value: mer
    label: Mercredi
  - value: jeu
    label: Jeudi
  - value: ven
    label: Vendredi
  - value: sam
    label: Samedi
  - value: dim
    label: Dimanche
- name: taux
  type: integer
  label: Taux d'activité
  question: Quel est ton taux d'activité, en pour cent ?
  required: true
  min: 10
  max: 100
- name: logement
  type: boolean
  label: Logement
  question: As-tu besoin d'un logement ?
  required: true
- name: telephone
  type: phone
  label: Téléphone
  question: Quel est ton numéro de portable ?
  required: true
- name: remarques
  type: long_text
  label: Remarques
  question: As-tu une remarque à ajouter ?
  required: false
