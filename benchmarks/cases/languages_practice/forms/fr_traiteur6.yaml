id: fr_traiteur6
title: Demande de devis traiteur
language: fr
locale: fr-FR
fields:
- name: client
  type: name
  label: Nom
  question: À quel nom faut-il établir le devis ?
  required: true
- name: date
  type: date
  label: Date
  question: Quelle est la date de la réception ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure
  question: À quelle heure faut-il servir ?
  required: true
- name: invites
  type: integer
  label: Invités
  question: Combien de personnes attendez-vous ?
  required: true
  min: 1
- name: formule
  type: choice
  label: Formule
  question: Quelle formule souhaitez-vous ?
  required: true
  choices:
  - value: buffet
    label: Buffet
  - value: cocktail
    label: Cocktail
  - value: assis
    label: Repas assis
  - value: brunch
    label: Brunch
- name: email
  type: email
  label: E-mail
  question: À quelle adresse e-mail envoyer le devis ?
  required: true
