id: fr_marche_noel_c
title: Demande de stand au marché des artisans
language: fr
locale: fr-FR
fields:
- name: enseigne
  type: text
  label: Nom de l'enseigne
  question: Quel est le nom de votre enseigne ?
  required: true
- name: responsable
  type: name
  label: Responsable
  question: Qui est la personne responsable ?
  required: true
- name: produits
  type: long_text
  label: Produits vendus
  question: Que vendez-vous ?
  required: true
- name: longueur
  type: number
  label: Longueur du stand
  question: Quelle longueur de stand vous faut-il, en mètres ?
  required: true
  unit: m
- name: electricite
  type: boolean
  label: Électricité
  question: Avez-vous besoin de l'électricité ?
  required: true
- name: telephone
  type: phone
  label: Téléphone
  question: Quel est votre numéro de téléphone ?
  required: true
