id: fr_cabinet6
title: Accueil au cabinet médical
language: fr
locale: fr-FR
fields:
- name: patient
  type: name
  label: Nom
  question: Quels sont vos prénom et nom ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est votre date de naissance ?
  required: true
  tense: past
- name: motif
  type: long_text
  label: Motif
  question: Qu'est-ce qui vous amène ?
  required: true
- name: poids
  type: number
  label: Poids
  question: Combien pesez-vous (en kg) ?
  required: true
  unit: kg
- name: fumeur
  type: boolean
  label: Tabac
  question: Fumez-vous ?
  required: true
- name: telephone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: allergies
  type: text
  label: Allergies
  question: Avez-vous des allergies ? Lesquelles ?
  required: false
