id: fr_veto6
title: Première visite chez le vétérinaire
language: fr
locale: fr-FR
fields:
- name: proprietaire
  type: name
  label: Propriétaire
  question: Comment vous appelez-vous ?
  required: true
- name: animal
  type: text
  label: Nom de l'animal
  question: Comment s'appelle votre animal ?
  required: true
- name: espece
  type: choice
  label: Espèce
  question: De quel animal s'agit-il ?
  required: true
  choices:
  - value: dog
    label: Chien
  - value: cat
    label: Chat
  - value: rabbit
    label: Lapin
  - value: ferret
    label: Furet
- name: age
  type: integer
  label: Âge
  question: Quel âge a-t-il (en années) ?
  required: true
  min: 0
  max: 40
- name: vaccins
  type: boolean
  label: Vaccins
  question: Ses vaccins sont-ils à jour ?
  required: true
- name: symptomes
  type: long_text
  label: Symptômes
  question: Décrivez ce qui ne va pas.
  required: true
