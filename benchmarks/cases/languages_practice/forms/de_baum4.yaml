id: de_baum4
title: Baumkontrolle im Stadtgebiet
language: de
locale: de-AT
fields:
- name: baumnummer
  type: text
  label: Baumnummer
  required: true
  pattern: B\d{5}
- name: standort
  type: text
  label: Standort
  question: Wo steht der Baum?
  required: true
- name: art
  type: choice
  label: Baumart
  required: true
  choices:
  - value: linde
    label: Linde
  - value: ahorn
    label: Ahorn
  - value: eiche
    label: Eiche
  - value: kastanie
    label: Kastanie
  - value: platane
    label: Platane
- name: hoehe
  type: number
  label: Höhe
  question: Wie hoch ist der Baum?
  required: true
  unit: m
  min: 0
- name: schaeden
  type: choices
  label: Festgestellte Schäden
  required: true
  choices:
  - value: totholz
    label: Totholz
  - value: pilz
    label: Pilzbefall
  - value: riss
    label: Riss
  - value: rinde
    label: Rindenschaden
- name: sicher
  type: boolean
  label: Verkehrssicher
  question: Ist der Baum verkehrssicher?
  required: true
- name: kontrolle
  type: date
  label: Nächste Kontrolle
  required: true
  tense: future
- name: anmerkung
  type: long_text
  label: Anmerkungen
  required: false
