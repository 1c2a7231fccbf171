id: fr_demenagement_b
title: Devis de déménagement
language: fr
locale: fr-FR
fields:
- name: client
  type: name
  label: Nom
  question: À quel nom dois-je établir le devis ?
  required: true
- name: depart
  type: text
  label: Adresse de départ
  question: Quelle est l'adresse de départ ?
  required: true
- name: volume
  type: number
  label: Volume en m³
  question: Quel volume faut-il déménager, en mètres cubes ?
  required: true
- name: etage
  type: integer
  label: Étage
  question: À quel étage habitez-vous ?
  required: true
  min: 0
- name: date
  type: date
  label: Date souhaitée
  question: Pour quelle date ?
  required: true
  tense: future
- name: options
  type: choices
  label: Options
  question: Quelles options souhaitez-vous ?
  required: true
  choices:
  - value: packing
    label: Emballage
  - value: dismantling
    label: Démontage
  - value: storage
    label: Garde-meuble
  - value: cleaning
    label: Nettoyage
- name: telephone
  type: phone
  label: Téléphone
  question: Un numéro pour vous rappeler ?
  required: true
