id: fr_festival5
title: Devenir bénévole au festival
language: fr
locale: fr-FR
fields:
- name: benevole
  type: name
  label: Prénom et nom
  question: Comment t'appelles-tu ?
  required: true
- name: courriel
  type: email
  label: E-mail
  question: Quelle est ton adresse e-mail ?
  required: true
- name: ville
  type: text
  label: Ville
  question: Dans quelle ville habites-tu ?
  required: true
- name: age
  type: integer
  label: Âge
  question: Quel âge as-tu ?
  required: true
  min: 16
  max: 99
- name: missions
  type: choices
  label: Missions
  question: Quelles missions t'intéressent ?
  required: true
  choices:
  - value: welcome
    label: Accueil
  - value: bar
    label: Buvette
  - value: tickets
    label: Billetterie
  - value: setup
    label: Montage
  - value: parking
    label: Parking
- name: taille
  type: choice
  label: Taille du tee-shirt
  question: Quelle taille de tee-shirt te faut-il ?
  required: true
  choices:
  - value: small
    label: Petit
  - value: medium
    label: Moyen
  - value: large
    label: Grand
- name: permis
  type: boolean
  label: Permis de conduire
  question: As-tu le permis de conduire ?
  required: true
- name: commentaire
  type: long_text
  label: Commentaire
  question: Veux-tu ajouter quelque chose ?
  required: false
