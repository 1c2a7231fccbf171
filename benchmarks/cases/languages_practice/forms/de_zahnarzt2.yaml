id: de_zahnarzt2
title: Anmeldung in der Zahnarztpraxis
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie heißen Sie?
  required: true
- name: geburt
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
  - value: public
    label: Gesetzlich
  - value: private
    label: Privat
  - value: self
    label: Selbstzahler
- name: nummer
  type: text
  label: Patientennummer
  question: Wie lautet Ihre Patientennummer?
  required: true
  pattern: P\d{5}
- name: schmerzen
  type: boolean
  label: Schmerzen
  question: Haben Sie zurzeit Schmerzen?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Unter welcher Nummer erreichen wir Sie?
  required: true
- name: hinweise
  type: long_text
  label: Hinweise
  question: Möchten Sie uns noch etwas mitteilen?
  required: false
