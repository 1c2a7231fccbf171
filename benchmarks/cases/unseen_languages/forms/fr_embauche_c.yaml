id: fr_embauche_c
title: Arrivée d'un nouveau salarié
language: fr
locale: fr-FR
fields:
- name: nom
  type: name
  label: Nom complet
  question: Comment vous appelez-vous ?
  required: true
- name: matricule
  type: text
  label: Matricule
  question: Quel matricule figure sur votre contrat ?
  required: true
  pattern: '[A-Z]\d{5}'
- name: adresse
  type: text
  label: Adresse
  question: Quelle est votre adresse postale ?
  required: true
- name: email
  type: email
  label: E-mail
  question: Quelle est votre adresse e-mail ?
  required: true
- name: debut
  type: date
  label: Premier jour
  question: Quand commencez-vous ?
  required: true
  tense: future
- name: contrat
  type: choice
  label: Type de contrat
  question: Quel est votre type de contrat ?
  required: true
  choices:
  - value: permanent
    label: CDI
  - value: fixed
    label: CDD
  - value: apprentice
    label: Alternance
  - value: intern
    label: Stage
- name: materiel
  type: choices
  label: Matériel
  question: De quel matériel avez-vous besoin ?
  required: true
  choices:
  - value: computer
    label: Ordinateur
  - value: screen
    label: Écran
  - value: headset
    label: Casque
  - value: keyboard
    label: Clavier
