id: fr_comptage2
title: Comptage des oiseaux
language: fr
locale: fr-FR
fields:
- name: observateur
  type: name
  label: Observateur
  question: Qui a fait le comptage ?
  required: true
- name: commune
  type: text
  label: Commune
  question: Dans quelle commune ?
  required: true
- name: heure
  type: time
  label: Heure de début
  question: À quelle heure avez-vous commencé ?
  required: true
- name: meteo
  type: choice
  label: Météo
  question: Quel temps faisait-il ?
  required: true
  choices:
  - value: sunny
    label: Ensoleillé
  - value: cloudy
    label: Nuageux
  - value: rainy
    label: Pluvieux
  - value: foggy
    label: Brumeux
- name: nombre
  type: integer
  label: Nombre d'oiseaux
  question: Combien d'oiseaux avez-vous comptés ?
  required: true
  min: 0
- name: courriel
  type: email
  label: E-mail
  question: Un e-mail pour recevoir les résultats ?
  required: false
