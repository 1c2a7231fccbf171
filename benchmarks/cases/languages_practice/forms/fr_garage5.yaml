id: fr_garage5
title: Rendez-vous au garage
language: fr
locale: fr-FR
fields:
- name: client
  type: name
  label: Nom complet
  question: À quel nom prenons-nous le rendez-vous ?
  required: true
- name: immatriculation
  type: text
  label: Immatriculation
  question: Quelle est l'immatriculation du véhicule ?
  required: true
  pattern: '[A-Z]{2}-\d{3}-[A-Z]{2}'
- name: kilometrage
  type: number
  label: Kilométrage
  question: Combien de kilomètres au compteur ?
  required: true
  unit: km
- name: prestations
  type: choices
  label: Prestations
  question: De quelles prestations avez-vous besoin ?
  required: true
  choices:
  - value: oil
    label: Vidange
  - value: brakes
    label: Freins
  - value: tyres
    label: Pneus
  - value: ac
    label: Climatisation
- name: depot
  type: datetime
  label: Dépôt du véhicule
  question: Quel jour et à quelle heure déposez-vous la voiture ?
  required: true
  tense: future
- name: pret
  type: boolean
  label: Véhicule de prêt
  question: Souhaitez-vous un véhicule de prêt ?
  required: true
- name: telephone
  type: phone
  label: Téléphone
  question: À quel numéro peut-on vous joindre ?
  required: true
- name: remarques
  type: long_text
  label: Remarques
  question: Avez-vous des remarques ?
  required: false
