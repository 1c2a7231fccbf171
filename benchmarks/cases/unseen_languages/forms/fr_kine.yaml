id: fr_kine
title: Accueil en kinésithérapie
language: fr
locale: fr-FR
fields:
- name: nom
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
- name: phone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: zones
  type: choices
  label: Zones douloureuses
  question: Où avez-vous mal ?
  required: true
  choices:
  - value: back
    label: Dos
  - value: knee
    label: Genou
  - value: shoulder
    label: Épaule
  - value: ankle
    label: Cheville
- name: douleur
  type: integer
  label: Douleur
  question: De 0 à 10, à combien est votre douleur ?
  required: true
  min: 0
  max: 10
- name: ordonnance
  type: boolean
  label: Ordonnance
  question: Avez-vous une ordonnance ?
  required: true
- name: medecin
  type: name
  label: Médecin traitant
  question: Qui est votre médecin traitant ?
