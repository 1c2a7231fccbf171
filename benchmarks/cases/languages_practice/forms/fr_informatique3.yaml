id: fr_informatique3
title: Assistance informatique
language: fr
locale: fr-FR
fields:
- name: courriel
  type: email
  label: Adresse e-mail
  question: Quelle est votre adresse e-mail ?
  required: true
- name: materiel
  type: choice
  label: Matériel
  question: Quel matériel est concerné ?
  required: true
  choices:
  - value: laptop
    label: Ordinateur portable
  - value: printer
    label: Imprimante
  - value: screen
    label: Écran
  - value: phone
    label: Téléphone
- name: inventaire
  type: text
  label: Numéro d'inventaire
  question: Quel est le numéro d'inventaire sur l'étiquette ?
  required: true
  pattern: INV-\d{4}
- name: probleme
  type: long_text
  label: Problème
  question: Décrivez le problème.
  required: true
- name: redemarre
  type: boolean
  label: Redémarrage tenté
  question: Avez-vous essayé de redémarrer ?
  required: true
- name: priorite
  type: choice
  label: Priorité
  question: Quelle est la priorité ?
  required: true
  choices:
  - value: low
    label: Basse
  - value: normal
    label: Normale
  - value: high
    label: Haute
- name: rappel
  type: time
  label: Heure de rappel
  question: À quelle heure peut-on vous rappeler ?
  required: true
- name: telephone
  type: phone
  label: Numéro de rappel
  question: À quel numéro ?
  required: true
