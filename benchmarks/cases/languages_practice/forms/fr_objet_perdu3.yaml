id: fr_objet_perdu3
title: Objet perdu dans le train
language: fr
locale: fr-CH
fields:
- name: objet
  type: text
  label: Objet
  question: Quel objet avez-vous perdu ?
  required: true
- name: date
  type: date
  label: Date du voyage
  question: Quel jour avez-vous voyagé ?
  required: true
  tense: past
- name: gare
  type: text
  label: Gare de départ
  question: De quelle gare êtes-vous parti ?
  required: true
- name: heure
  type: time
  label: Heure de départ
  question: À quelle heure partait le train ?
  required: true
- name: valeur
  type: money
  label: Valeur
  question: Quelle est la valeur de l'objet ?
  required: true
  currency: CHF
- name: courriel
  type: email
  label: E-mail
  question: À quelle adresse e-mail pouvons-nous vous écrire ?
  required: true
