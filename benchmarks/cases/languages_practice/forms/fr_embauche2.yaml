id: fr_embauche2
title: Arrivée d'un nouveau salarié
language: fr
locale: fr-FR
fields:
- name: nom
  type: name
  label: Nom complet
  question: Quels sont vos prénom et nom ?
  required: true
- name: adresse
  type: text
  label: Adresse
  question: Quelle est votre adresse ?
  required: true
- name: courriel
  type: email
  label: E-mail
  question: Quelle est votre adresse e-mail ?
  required: true
- name: debut
  type: date
  label: Date d'arrivée
  question: Quel jour commencez-vous ?
  required: true
  tense: future
- name: statut
  type: choice
  label: Statut
  question: Quel est votre statut ?
  required: true
  choices:
  - value: employee
    label: Employé
  - value: apprentice
    label: Apprenti
  - value: intern
    label: Stagiaire
  - value: manager
    label: Cadre
- name: materiel
  type: choices
  label: Matériel
  question: De quel matériel avez-vous besoin ?
  required: true
  choices:
  - value: laptop
    label: Ordinateur
  - value: screen
    label: Écran
  - value: headset
    label: Casque
  - value: keyboard
    label: Clavier
- name: parking
  type: boolean
  label: Place de parking
  question: Voulez-vous une place de parking ?
  required: true
