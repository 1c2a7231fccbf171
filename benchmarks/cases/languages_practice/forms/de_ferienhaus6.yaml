id: de_ferienhaus6
title: Anfrage Ferienwohnung
language: de
locale: de-DE
fields:
- name: gast
  type: name
  label: Name
  question: Auf welchen Namen dürfen wir buchen?
  required: true
- name: anreise
  type: date
  label: Anreise
  question: Wann reisen Sie an?
  required: true
  tense: future
- name: naechte
  type: integer
  label: Nächte
  question: Wie viele Nächte bleiben Sie?
  required: true
  min: 1
- name: extras
  type: choices
  label: Extras
  question: Welche Extras möchten Sie?
  required: true
  choices:
  - value: waesche
    label: Bettwäsche
  - value: kinderbett
    label: Kinderbett
  - value: sauna
    label: Sauna
  - value: rad
    label: Fahrräder
- name: hund
  type: boolean
  label: Hund
  question: Bringen Sie einen Hund mit?
  required: true
- name: email
  type: email
  label: E-Mail
  question: An welche E-Mail-Adresse geht die Bestätigung?
  required: true
