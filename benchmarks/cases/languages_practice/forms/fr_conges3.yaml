id: fr_conges3
title: Demande de congé
language: fr
locale: fr-FR
fields:
- name: salarie
  type: name
  label: Nom
  question: Quels sont vos prénom et nom ?
  required: true
- name: matricule
  type: text
  label: Matricule
  question: Quel est votre matricule ?
  required: true
  pattern: '[A-Z]\d{5}'
- name: nature
  type: choice
  label: Type de congé
  question: Quel type de congé demandez-vous ?
  required: true
  choices:
  - value: paid
    label: Congés payés
  - value: rtt
    label: RTT
  - value: unpaid
    label: Sans solde
  - value: parental
    label: Congé parental
- name: debut
  type: date
  label: Premier jour
  question: Quel est votre premier jour d'absence ?
  required: true
  tense: future
- name: jours
  type: number
  label: Nombre de jours
  question: Combien de jours posez-vous ?
  required: true
  min: 0.5
  max: 200
- name: prevenu
  type: boolean
  label: Responsable prévenu
  question: Avez-vous prévenu votre responsable ?
  required: true
- name: commentaire
  type: long_text
  label: Commentaire
  question: Un commentaire pour les RH ?
  required: false
