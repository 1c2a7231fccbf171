id: fr_dentiste4
title: Nouveau patient au cabinet dentaire
language: fr
locale: fr-FR
fields:
- name: patient
  type: name
  label: Nom et prénom
  required: true
- name: naissance
  type: date
  label: Date de naissance
  required: true
  tense: past
- name: telephone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: motif
  type: choice
  label: Motif de la visite
  question: Qu'est-ce qui vous amène ?
  required: true
  choices:
  - value: controle
    label: Contrôle
  - value: detartrage
    label: Détartrage
  - value: douleur
    label: Douleur
  - value: couronne
    label: Couronne
- name: antecedents
  type: choices
  label: Traitements déjà reçus
  required: true
  choices:
  - value: plombage
    label: Plombage
  - value: extraction
    label: Extraction
  - value: implant
    label: Implant
  - value: orthodontie
    label: Orthodontie
- name: fumeur
  type: boolean
  label: Fumeur
  question: Est-ce que vous fumez ?
  required: true
- name: allergies
  type: text
  label: Allergies
  required: false
