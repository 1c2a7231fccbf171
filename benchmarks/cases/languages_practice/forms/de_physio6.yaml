id: de_physio6
title: Erstaufnahme Physiotherapie
language: de
locale: de-DE
fields:
- name: patient
  type: name
  label: Name
  question: Wie ist Ihr Vor- und Nachname?
  required: true
- name: regionen
  type: choices
  label: Körperregionen
  question: Wo haben Sie Schmerzen?
  required: true
  choices:
  - value: nacken
    label: Nacken
  - value: schulter
    label: Schulter
  - value: ruecken
    label: Rücken
  - value: huefte
    label: Hüfte
  - value: knie
    label: Knie
- name: staerke
  type: integer
  label: Schmerzstärke
  question: Wie stark sind die Schmerzen von 0 bis 10?
  required: true
  min: 0
  max: 10
- name: beginn
  type: date
  label: Beginn
  question: Seit wann haben Sie die Schmerzen?
  required: true
  tense: past
- name: gewicht
  type: number
  label: Gewicht
  question: Wie viel wiegen Sie (in kg)?
  required: true
  unit: kg
- name: rezept
  type: boolean
  label: Rezept
  question: Haben Sie ein Rezept?
  required: true
