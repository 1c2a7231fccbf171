id: fr_gite_c
title: Réservation d'un gîte
language: fr
locale: fr-FR
fields:
- name: nom
  type: name
  label: Nom
  question: À quel nom dois-je noter la réservation ?
  required: true
- name: arrivee
  type: date
  label: Date d'arrivée
  question: Quel jour arrivez-vous ?
  required: true
  tense: future
- name: nuits
  type: integer
  label: Nombre de nuits
  question: Combien de nuits restez-vous ?
  required: true
  min: 1
- name: animal
  type: boolean
  label: Animal
  question: Venez-vous avec un animal ?
  required: true
- name: acompte
  type: money
  label: Acompte
  question: Quel acompte souhaitez-vous verser ?
  required: true
  currency: EUR
- name: email
  type: email
  label: E-mail
  question: À quelle adresse e-mail envoyer la confirmation ?
  required: true
