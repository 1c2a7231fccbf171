id: fr_cantine3
title: Inscription à la cantine scolaire
language: fr
locale: fr-FR
fields:
- name: enfant
  type: name
  label: Nom de l'enfant
  question: Quels sont les prénom et nom de l'enfant ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est sa date de naissance ?
  required: true
  tense: past
- name: jours
  type: choices
  label: Jours de cantine
  question: Quels jours mangera votre enfant à la cantine ?
  required: true
  choices:
  - value: mon
    label: Lundi
  - value: tue
    label: Mardi
  - value: wed
    label: Mercredi
  - value: thu
    label: Jeudi
  - value: fri
    label: Vendredi
- name: menu
  type: choice
  label: Menu
  question: Quel menu choisissez-vous ?
  required: true
  choices:
  - value: standard
    label: Classique
  - value: no_pork
    label: Sans porc
  - value: vegetarian
    label: Végétarien
- name: prelevement
  type: boolean
  label: Prélèvement automatique
  question: Souhaitez-vous payer par prélèvement automatique ?
  required: true
- name: telephone
  type: phone
  label: Téléphone du parent
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: allergies
  type: text
  label: Allergies
  question: Des allergies à signaler ?
  required: false
