id: fr_colis5
title: Enlèvement de colis à domicile
language: fr
locale: fr-FR
fields:
- name: expediteur
  type: name
  label: Nom de l'expéditeur
  question: Quel est le nom de l'expéditeur ?
  required: true
- name: adresse
  type: text
  label: Adresse
  question: À quelle adresse faut-il récupérer le colis ?
  required: true
- name: poids
  type: number
  label: Poids
  question: Combien pèse le colis, en kilos ?
  required: true
  unit: kg
- name: jour
  type: date
  label: Jour de passage
  question: Quel jour pouvons-nous passer ?
  required: true
  tense: future
- name: heure
  type: time
  label: Heure de passage
  question: À quelle heure ?
  required: true
- name: valeur
  type: money
  label: Valeur déclarée
  question: Quelle est la valeur du contenu ?
  required: true
  currency: EUR
- name: telephone
  type: phone
  label: Téléphone
  question: Quel numéro le livreur peut-il appeler ?
  required: true
- name: digicode
  type: text
  label: Digicode
  question: Quel est le digicode, s'il y en a un ?
  required: false
