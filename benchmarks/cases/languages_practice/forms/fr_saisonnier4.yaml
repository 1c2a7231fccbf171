id: fr_saisonnier4
title: Embauche d'un saisonnier en hôtellerie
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
  required: true
- name: courriel
  type: email
  label: Adresse e-mail
  required: true
- name: poste
  type: choice
  label: Poste
  question: Pour quel poste êtes-vous embauché(e) ?
  required: true
  choices:
  - value: serveur
    label: Serveur
  - value: cuisinier
    label: Cuisinier
  - value: reception
    label: Réceptionniste
  - value: animateur
    label: Animateur
- name: debut
  type: date
  label: Date de début
  question: Quand commencez-vous ?
  required: true
  tense: future
- name: heures
  type: integer
  label: Heures par semaine
  required: true
  min: 1
  max: 48
- name: taux
  type: money
  label: Taux horaire brut
  required: true
  currency: EUR
- name: logement
  type: boolean
  label: Logement souhaité
  question: Souhaitez-vous être logé(e) sur place ?
  required: true
