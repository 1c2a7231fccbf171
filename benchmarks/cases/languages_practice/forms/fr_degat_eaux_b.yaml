id: fr_degat_eaux_b
title: Déclaration de dégât des eaux
language: fr
locale: fr-FR
fields:
- name: contrat
  type: text
  label: Numéro de contrat
  question: Quel est votre numéro de contrat ?
  required: true
  pattern: H\d{7}
- name: jour
  type: date
  label: Date du sinistre
  question: Quel jour le sinistre a-t-il eu lieu ?
  required: true
  tense: past
- name: heure
  type: time
  label: Heure du constat
  question: À quelle heure l'avez-vous constaté ?
  required: true
- name: pieces
  type: choices
  label: Pièces touchées
  question: Quelles pièces sont touchées ?
  required: true
  choices:
  - value: kitchen
    label: Cuisine
  - value: bathroom
    label: Salle de bain
  - value: living
    label: Salon
  - value: bedroom
    label: Chambre
  - value: hallway
    label: Couloir
- name: circonstances
  type: long_text
  label: Circonstances
  question: Décrivez ce qui s'est passé.
  required: true
- name: montant
  type: money
  label: Montant estimé
  question: À combien estimez-vous les dégâts ?
  required: true
  currency: EUR
- name: voisin
  type: boolean
  label: Voisin touché
  question: Un voisin est-il aussi touché ?
  required: true
