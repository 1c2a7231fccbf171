id: fr_dentiste7
title: Rendez-vous chez le dentiste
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
  type: choice
  label: Motif
  question: Quel est le motif du rendez-vous ?
  required: true
  choices:
  - value: check
    label: Contrôle
  - value: scaling
    label: Détartrage
  - value: cavity
    label: Carie
  - value: whitening
    label: Blanchiment
- name: jour
  type: date
  label: Jour souhaité
  question: Quel jour vous conviendrait ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure
  question: À quelle heure ?
  required: true
- name: deja
  type: boolean
  label: Déjà patient
  question: Êtes-vous déjà venu au cabinet ?
  required: true
- name: telephone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
