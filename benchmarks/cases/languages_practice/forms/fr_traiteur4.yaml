id: fr_traiteur4
title: Commande de traiteur
language: fr
locale: fr-CA
fields:
- name: entreprise
  type: text
  label: Nom de l'entreprise
  required: true
- name: livraison
  type: text
  label: Adresse de livraison
  question: Où faut-il livrer ?
  required: true
- name: jour
  type: date
  label: Date de livraison
  required: true
  tense: future
- name: heure
  type: time
  label: Heure de livraison
  required: true
- name: convives
  type: integer
  label: Nombre de convives
  question: Vous serez combien ?
  required: true
  min: 1
- name: formule
  type: choice
  label: Formule
  question: Quelle formule choisissez-vous ?
  required: true
  choices:
  - value: froid
    label: Buffet froid
  - value: chaud
    label: Buffet chaud
  - value: boites
    label: Boîtes à lunch
  - value: cocktail
    label: Cocktail
- name: budget
  type: money
  label: Budget total
  required: true
  currency: CAD
- name: telephone
  type: phone
  label: Téléphone
  question: Un numéro pour le livreur ?
  required: false
