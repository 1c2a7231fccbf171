id: fr_don7
title: Promesse de don
language: fr
locale: fr-FR
fields:
- name: donateur
  type: name
  label: Nom
  question: À quel nom établir le reçu fiscal ?
  required: true
- name: montant
  type: money
  label: Montant
  question: Quel montant souhaitez-vous donner ?
  required: true
  currency: EUR
- name: cause
  type: choice
  label: Cause
  question: Quelle cause voulez-vous soutenir ?
  required: true
  choices:
  - value: education
    label: Éducation
  - value: health
    label: Santé
  - value: food
    label: Aide alimentaire
  - value: housing
    label: Logement
- name: mensuel
  type: boolean
  label: Don mensuel
  question: Souhaitez-vous renouveler ce don chaque mois ?
  required: true
- name: prelevement
  type: date
  label: Date de prélèvement
  question: À quelle date pouvons-nous prélever ?
  required: true
  tense: future
- name: email
  type: email
  label: E-mail
  question: À quelle adresse e-mail envoyer le reçu ?
  required: true
