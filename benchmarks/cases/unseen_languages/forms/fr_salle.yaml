id: fr_salle
title: Location de la salle des fêtes
language: fr
locale: fr-BE
fields:
- name: organiser
  type: name
  label: Nom
  question: À quel nom faut-il réserver ?
  required: true
- name: courriel
  type: email
  label: E-mail
  question: Quelle est votre adresse e-mail ?
  required: true
- name: jour
  type: date
  label: Date
  question: Pour quelle date ?
  required: true
  tense: future
- name: debut
  type: time
  label: Heure de début
  question: À quelle heure commencez-vous ?
  required: true
- name: invites
  type: integer
  label: Invités
  question: Combien d'invités attendez-vous ?
  required: true
- name: occasion
  type: choice
  label: Occasion
  question: Pour quelle occasion ?
  required: true
  choices:
  - value: wedding
    label: Mariage
  - value: birthday
    label: Anniversaire
  - value: meeting
    label: Réunion
  - value: concert
    label: Concert
- name: budget
  type: money
  label: Budget
  question: Quel est votre budget ?
  required: true
  currency: EUR
