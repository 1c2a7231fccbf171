id: fr_creche7
title: Préinscription à la garderie
language: fr
locale: fr-CA
fields:
- name: enfant
  type: name
  label: Nom de l'enfant
  question: Comment s'appelle votre enfant ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est sa date de naissance ?
  required: true
  tense: past
- name: jours
  type: choices
  label: Jours de garde
  question: Quels jours avez-vous besoin d'une place ?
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
- name: arrivee
  type: time
  label: Heure d'arrivée
  question: À quelle heure l'amènerez-vous ?
  required: true
- name: postal
  type: text
  label: Code postal
  question: Quel est votre code postal ?
  required: true
  pattern: '[A-Z][0-9][A-Z] ?[0-9][A-Z][0-9]'
- name: telephone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: allergies
  type: text
  label: Allergies
  question: Votre enfant a-t-il des allergies ?
  required: false
