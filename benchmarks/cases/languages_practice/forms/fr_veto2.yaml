id: fr_veto2
title: Rendez-vous chez le vétérinaire
language: fr
locale: fr-FR
fields:
- name: animal
  type: text
  label: Nom de l'animal
  question: Comment s'appelle votre animal ?
  required: true
- name: espece
  type: choice
  label: Espèce
  question: De quel animal s’agit-il ?
  required: true
  choices:
  - value: dog
    label: Chien
  - value: cat
    label: Chat
  - value: rabbit
    label: Lapin
  - value: bird
    label: Oiseau
- name: poids
  type: number
  label: Poids
  question: Combien pèse-t-il, en kilos ?
  required: true
  unit: kg
- name: vaccins
  type: boolean
  label: Vaccins à jour
  question: Ses vaccins sont-ils à jour ?
  required: true
- name: jour
  type: date
  label: Jour
  question: Quel jour souhaitez-vous venir ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure
  question: À quelle heure ?
  required: true
- name: telephone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: remarques
  type: long_text
  label: Remarques
  question: Une remarque pour le vétérinaire ?
  required: false
