id: fr_velo7
title: Déclaration de vol de vélo
language: fr
locale: fr-FR
fields:
- name: marquage
  type: text
  label: Numéro de marquage
  question: Quel est le numéro de marquage du vélo ?
  required: true
  pattern: BC[0-9]{6}
- name: marque
  type: text
  label: Marque
  question: Quelle est la marque du vélo ?
  required: true
- name: jour
  type: date
  label: Jour du vol
  question: Quel jour a-t-il été volé ?
  required: true
  tense: past
- name: heure
  type: time
  label: Heure
  question: À quelle heure l'avez-vous constaté ?
  required: true
- name: circonstances
  type: long_text
  label: Circonstances
  question: Dans quelles circonstances ?
  required: true
- name: attache
  type: boolean
  label: Antivol
  question: Le vélo était-il attaché ?
  required: true
- name: prix
  type: money
  label: Prix d'achat
  question: Combien l'aviez-vous payé ?
  required: false
  currency: EUR
