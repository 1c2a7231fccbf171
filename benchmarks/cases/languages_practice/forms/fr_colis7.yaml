id: fr_colis7
title: Réclamation pour un colis
language: fr
locale: fr-FR
fields:
- name: suivi
  type: text
  label: Numéro de suivi
  question: Quel est le numéro de suivi ?
  required: true
  pattern: '[A-Z]{2}[0-9]{9}FR'
- name: envoi
  type: date
  label: Date d'envoi
  question: Quand le colis a-t-il été envoyé ?
  required: true
  tense: past
- name: probleme
  type: choice
  label: Problème
  question: Quel est le problème ?
  required: true
  choices:
  - value: lost
    label: Perdu
  - value: damaged
    label: Endommagé
  - value: late
    label: En retard
  - value: incomplete
    label: Incomplet
- name: details
  type: long_text
  label: Détails
  question: Pouvez-vous décrire ce qui s'est passé ?
  required: true
- name: poids
  type: number
  label: Poids
  question: Combien pèse le colis, en kilos ?
  required: true
  unit: kg
  min: 0
- name: valeur
  type: money
  label: Valeur
  question: Quelle est la valeur du contenu ?
  required: true
  currency: EUR
- name: adresse
  type: text
  label: Adresse de livraison
  question: Quelle est l'adresse de livraison ?
  required: true
