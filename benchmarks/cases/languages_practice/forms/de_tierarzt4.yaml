id: de_tierarzt4
title: Anmeldung in der Tierarztpraxis
language: de
locale: de-DE
fields:
- name: halter
  type: name
  label: Ihr Name
  question: Wie heißen Sie?
  required: true
- name: tierart
  type: choice
  label: Tierart
  required: true
  choices:
  - value: hund
    label: Hund
  - value: katze
    label: Katze
  - value: kaninchen
    label: Kaninchen
  - value: vogel
    label: Vogel
- name: tiername
  type: text
  label: Name des Tieres
  question: Wie heißt Ihr Tier?
  required: true
- name: gewicht
  type: number
  label: Gewicht
  required: true
  unit: kg
  min: 0
- name: beschwerden
  type: long_text
  label: Beschwerden
  question: Was fehlt Ihrem Tier?
  required: true
- name: geimpft
  type: boolean
  label: Geimpft
  required: true
- name: telefon
  type: phone
  label: Telefonnummer
  required: true
