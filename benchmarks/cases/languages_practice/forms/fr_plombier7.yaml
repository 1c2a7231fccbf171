id: fr_plombier7
title: Demande d'intervention en plomberie
language: fr
locale: fr-FR
fields:
- name: client
  type: name
  label: Nom
  question: Quel est votre nom ?
  required: true
- name: adresse
  type: text
  label: Adresse
  question: À quelle adresse faut-il intervenir ?
  required: true
- name: panne
  type: long_text
  label: Panne
  question: Décrivez-nous le problème.
  required: true
- name: urgent
  type: boolean
  label: Urgent
  question: Est-ce urgent ?
  required: true
- name: jour
  type: date
  label: Jour
  question: Quel jour pouvons-nous passer ?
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
  question: Quel est votre numéro de téléphone ?
  required: true
