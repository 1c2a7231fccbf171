id: fr_dentiste_b
title: Accueil au cabinet dentaire
language: fr
locale: fr-FR
fields:
- name: patient
  type: name
  label: Nom et prénom
  question: Quels sont vos prénom et nom ?
  required: true
- name: naissance
  type: date
  label: Date de naissance
  question: Quelle est votre date de naissance ?
  required: true
  tense: past
- name: portable
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: motif
  type: choice
  label: Motif de la visite
  question: Quel est le motif de votre visite ?
  required: true
  choices:
  - value: checkup
    label: Contrôle
  - value: scaling
    label: Détartrage
  - value: pain
    label: Douleur
  - value: broken
    label: Dent cassée
- name: antecedents
  type: choices
  label: Antécédents
  question: Quels antécédents vous concernent ?
  required: true
  choices:
  - value: diabetes
    label: Diabète
  - value: asthma
    label: Asthme
  - value: hypertension
    label: Hypertension
  - value: allergies
    label: Allergies
- name: fumeur
  type: boolean
  label: Fumeur
  question: Est-ce que vous fumez ?
  required: true
- name: remarques
  type: long_text
  label: Remarques
  question: Souhaitez-vous signaler autre chose au dentiste ?
  required: false
