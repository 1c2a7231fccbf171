id: de_vereinsheim_b
title: Vereinsheim mieten
language: de
locale: de-DE
fields:
- name: mieter
  type: name
  label: Name
  question: Auf welchen Namen läuft die Anmietung?
  required: true
- name: anlass
  type: text
  label: Anlass
  question: Was ist der Anlass?
  required: true
- name: datum
  type: date
  label: Datum
  question: Für welchen Tag?
  required: true
  tense: future
- name: beginn
  type: time
  label: Beginn
  question: Um wie viel Uhr geht es los?
  required: true
- name: gaeste
  type: integer
  label: Anzahl der Gäste
  question: Wie viele Gäste kommen?
  required: true
  min: 1
- name: anzahlung
  type: money
  label: Anzahlung
  question: Wie viel möchten Sie anzahlen?
  required: true
  currency: EUR
- name: telefon
  type: phone
  label: Telefon
  question: Unter welcher Nummer sind Sie erreichbar?
  required: true
