id: fr_benevole7
title: Devenir bénévole au festival
language: fr
locale: fr-BE
fields:
- name: nom
  type: name
  label: Nom
  question: Comment t'appelles-tu ?
  required: true
- name: age
  type: integer
  label: Âge
  question: Quel âge as-tu ?
  required: true
  min: 16
  max: 99
- name: commune
  type: text
  label: Commune
  question: Dans quelle commune habites-tu ?
  required: true
- name: postes
  type: choices
  label: Postes
  question: Quels postes t'intéressent ?
  required: true
  choices:
  - value: bar
    label: Bar
  - value: welcome
    label: Accueil
  - value: tickets
    label: Billetterie
  - value: build
    label: Montage
  - value: parking
    label: Parking
- name: debut
  type: date
  label: Disponible à partir du
  question: À partir de quel jour es-tu disponible ?
  required: true
  tense: future
- name: gsm
  type: phone
  label: GSM
  question: Quel est ton numéro de GSM ?
  required: true
- name: regime
  type: text
  label: Régime alimentaire
  question: As-tu un régime alimentaire particulier ?
  required: false
