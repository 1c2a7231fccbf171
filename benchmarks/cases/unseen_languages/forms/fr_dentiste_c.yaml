id: fr_dentiste_c
title: Accueil au cabinet dentaire
language: fr
locale: fr-FR
fields:
- name: patient
  type: name
  label: Nom du patient
  question: Quels sont vos prénom et nom ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est votre date de naissance ?
  required: true
  tense: past
- name: telephone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: motif
  type: choice
  label: Motif
  question: Quel est le motif de votre visite ?
  required: true
  choices:
  - value: checkup
    label: Contrôle
  - value: scaling
    label: Détartrage
  - value: pain
    label: Douleur
  - value: crown
    label: Couronne
- name: douleur
  type: integer
  label: Niveau de gêne
  question: Sur une échelle de 0 à 10, quelle est votre gêne ?
  required: true
  min: 0
  max: 10
- name: fumeur
  type: boolean
  label: Tabac
  question: Est-ce que vous fumez ?
  required: true
- name: allergies
  type: long_text
  label: Allergies
  question: Quelles allergies devons-nous connaître ?
  required: false
