id: fr_embauche6
title: Dossier d'embauche
language: fr
locale: fr-FR
fields:
- name: salarie
  type: name
  label: Nom
  question: Quel est votre nom complet ?
  required: true
- name: adresse
  type: text
  label: Adresse
  question: Quelle est votre adresse postale ?
  required: true
- name: debut
  type: date
  label: Date d'entrée
  question: Quand commencez-vous ?
  required: true
  tense: future
- name: contrat
  type: choice
  label: Contrat
  question: Quel est votre type de contrat ?
  required: true
  choices:
  - value: cdi
    label: CDI
  - value: cdd
    label: CDD
  - value: alternance
    label: Alternance
  - value: stage
    label: Stage
  - value: interim
    label: Intérim
- name: salaire
  type: money
  label: Salaire brut
  question: Quel est votre salaire brut mensuel ?
  required: true
  currency: EUR
- name: email
  type: email
  label: E-mail
  question: Quelle est votre adresse e-mail personnelle ?
  required: true
