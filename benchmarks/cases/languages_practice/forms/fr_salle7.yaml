id: fr_salle7
title: Location de la salle communale
language: fr
locale: fr-CH
fields:
- name: organisateur
  type: name
  label: Responsable
  question: Qui est la personne responsable ?
  required: true
- name: evenement
  type: choice
  label: Événement
  question: De quel type d'événement s'agit-il ?
  required: true
  choices:
  - value: birthday
    label: Anniversaire
  - value: wedding
    label: Mariage
  - value: meeting
    label: Réunion
  - value: concert
    label: Concert
- name: date
  type: date
  label: Date
  question: Pour quelle date ?
  required: true
  tense: future
- name: debut
  type: time
  label: Heure de début
  question: À quelle heure cela commence-t-il ?
  required: true
- name: duree
  type: number
  label: Durée en heures
  question: Pour combien d'heures ?
  required: true
  min: 0.5
  max: 24
- name: invites
  type: integer
  label: Participants
  question: Combien de personnes attendez-vous ?
  required: true
  min: 1
  max: 300
- name: materiel
  type: choices
  label: Matériel
  question: De quel matériel avez-vous besoin ?
  required: true
  choices:
  - value: tables
    label: Tables
  - value: chairs
    label: Chaises
  - value: sound
    label: Sono
  - value: projector
    label: Projecteur
  - value: dishes
    label: Vaisselle
