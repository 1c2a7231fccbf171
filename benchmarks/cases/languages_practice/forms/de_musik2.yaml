id: de_musik2
title: Anmeldung zur Musikschule
language: de
locale: de-DE
fields:
- name: kind
  type: name
  label: Name des Kindes
  question: Wie heißt Ihr Kind?
  required: true
- name: alter
  type: integer
  label: Alter
  question: Wie alt ist es?
  required: true
  min: 3
  max: 18
- name: wohnort
  type: text
  label: Wohnort
  question: In welchem Ort wohnen Sie?
  required: true
- name: instrument
  type: choice
  label: Instrument
  question: Welches Instrument möchte es lernen?
  required: true
  choices:
  - value: piano
    label: Klavier
  - value: violin
    label: Geige
  - value: guitar
    label: Gitarre
  - value: drums
    label: Schlagzeug
- name: tage
  type: choices
  label: Mögliche Tage
  question: Welche Tage passen?
  required: true
  choices:
  - value: mon
    label: Montag
  - value: tue
    label: Dienstag
  - value: wed
    label: Mittwoch
  - value: thu
    label: Donnerstag
  - value: fri
    label: Freitag
- name: leihen
  type: boolean
  label: Leihinstrument
  question: Brauchen Sie ein Leihinstrument?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Ihre E-Mail-Adresse für den Elternbrief?
  required: false
