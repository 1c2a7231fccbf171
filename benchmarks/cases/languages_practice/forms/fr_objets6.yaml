id: fr_objets6
title: Déclaration d'objet perdu
language: fr
locale: fr-FR
fields:
- name: voyageur
  type: name
  label: Nom
  question: Quel est votre nom ?
  required: true
- name: objet
  type: text
  label: Objet
  question: Quel objet avez-vous perdu ?
  required: true
- name: date
  type: date
  label: Date
  question: Quel jour l'avez-vous perdu ?
  required: true
  tense: past
- name: dossier
  type: text
  label: Référence du billet
  question: Quelle est la référence de votre billet ?
  required: true
  pattern: '[A-Z]{3}\d{3}'
- name: valeur
  type: money
  label: Valeur
  question: Quelle est sa valeur approximative ?
  required: true
  currency: EUR
- name: telephone
  type: phone
  label: Téléphone
  question: Quel numéro appeler si nous le retrouvons ?
  required: true
