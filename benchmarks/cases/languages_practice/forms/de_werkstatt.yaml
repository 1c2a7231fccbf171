id: de_werkstatt
title: Werkstatttermin
language: de
locale: de-DE
fields:
- name: full_name
  type: name
  label: Name
  question: Wie heißen Sie?
  required: true
- name: leistung
  type: choices
  label: Leistungen
  question: Was soll gemacht werden?
  required: true
  choices:
  - value: oil
    label: Ölwechsel
  - value: tyres
    label: Reifenwechsel
  - value: inspection
    label: Inspektion
  - value: brakes
    label: Bremsen
- name: datum
  type: date
  label: Datum
  question: An welchem Tag möchten Sie kommen?
  required: true
  tense: future
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr?
  required: true
- name: loan_car
  type: boolean
  label: Ersatzwagen
  question: Brauchen Sie einen Ersatzwagen?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Unter welcher Nummer erreichen wir Sie?
  required: true
- name: notes
  type: long_text
  label: Anmerkungen
  question: Haben Sie noch Anmerkungen?
  required: false
