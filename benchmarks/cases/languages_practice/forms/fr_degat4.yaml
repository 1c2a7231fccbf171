id: fr_degat4
title: Déclaration de dégât des eaux
language: fr
locale: fr-FR
fields:
- name: contrat
  type: text
  label: Numéro de contrat
  required: true
  pattern: HAB-\d{6}
- name: date_sinistre
  type: date
  label: Date du sinistre
  question: Quel jour le sinistre a-t-il eu lieu ?
  required: true
  tense: past
- name: heure
  type: time
  label: Heure de la découverte
  required: true
- name: pieces
  type: choices
  label: Pièces touchées
  question: Quelles pièces sont touchées ?
  required: true
  choices:
  - value: cuisine
    label: Cuisine
  - value: sdb
    label: Salle de bain
  - value: salon
    label: Salon
  - value: chambre
    label: Chambre
  - value: couloir
    label: Couloir
- name: circonstances
  type: long_text
  label: Circonstances
  question: Que s'est-il passé ?
  required: true
- name: montant
  type: money
  label: Montant estimé des dommages
  required: true
  currency: EUR
- name: reparee
  type: boolean
  label: Fuite réparée
  question: La fuite est-elle réparée ?
  required: true
