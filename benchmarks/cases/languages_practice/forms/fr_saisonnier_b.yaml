id: fr_saisonnier_b
title: Embauche d'un saisonnier
language: fr
locale: fr-FR
fields:
- name: nom
  type: name
  label: Nom complet
  question: Comment vous appelez-vous ?
  required: true
- name: adresse
  type: text
  label: Adresse
  question: Quelle est votre adresse postale ?
  required: true
- name: courriel
  type: email
  label: Adresse e-mail
  question: Quelle est votre adresse e-mail ?
  required: true
- name: poste
  type: choice
  label: Poste
  question: Sur quel poste êtes-vous recruté(e) ?
  required: true
  choices:
  - value: reception
    label: Réception
  - value: kitchen
    label: Cuisine
  - value: cleaning
    label: Ménage
  - value: activities
    label: Animation
- name: debut
  type: date
  label: Premier jour
  question: Quel est votre premier jour de travail ?
  required: true
  tense: future
- name: taux
  type: money
  label: Taux horaire brut
  question: Quel est le taux horaire brut convenu ?
  required: true
  currency: EUR
- name: logement
  type: boolean
  label: Logement sur place
  question: Avez-vous besoin d'un logement sur place ?
  required: true
