id: de_praxis6
title: Anmeldung in der Hausarztpraxis
language: de
locale: de-DE
fields:
- name: patient
  type: name
  label: Name
  question: Wie heißen Sie?
  required: true
- name: geburtsdatum
  type: date
  label: Geburtsdatum
  question: Wann sind Sie geboren?
  required: true
  tense: past
- name: versicherung
  type: choice
  label: Versicherung
  question: Wie sind Sie versichert?
  required: true
  choices:
  - value: gkv
    label: Gesetzlich
  - value: pkv
    label: Privat
  - value: selbst
    label: Selbstzahler
- name: beschwerden
  type: long_text
  label: Beschwerden
  question: Welche Beschwerden haben Sie?
  required: true
- name: raucher
  type: boolean
  label: Rauchen
  question: Rauchen Sie?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Unter welcher Nummer erreichen wir Sie?
  required: true
- name: allergien
  type: text
  label: Allergien
  question: Haben Sie Allergien? Wenn ja, welche?
  required: false
