id: de_baumkontrolle_c
title: Baumkontrolle im Stadtgebiet
language: de
locale: de-DE
fields:
- name: baumnummer
  type: text
  label: Baumnummer
  question: Welche Nummer steht auf der Plakette?
  required: true
  pattern: B-\d{5}
- name: stadtteil
  type: text
  label: Stadtteil
  question: In welchem Stadtteil steht der Baum?
  required: true
- name: art
  type: choice
  label: Baumart
  question: Um welche Baumart handelt es sich?
  required: true
  choices:
  - value: oak
    label: Eiche
  - value: lime
    label: Linde
  - value: maple
    label: Ahorn
  - value: chestnut
    label: Kastanie
  - value: plane
    label: Platane
- name: hoehe
  type: number
  label: Höhe
  question: Wie hoch ist der Baum in Metern?
  required: true
  unit: m
- name: schaeden
  type: choices
  label: Schäden
  question: Welche Schäden sind zu sehen?
  required: true
  choices:
  - value: deadwood
    label: Totholz
  - value: fungus
    label: Pilzbefall
  - value: cracks
    label: Risse
  - value: bark
    label: Rindenschaden
- name: datum
  type: date
  label: Kontrolldatum
  question: Wann wurde kontrolliert?
  required: true
  tense: past
- name: bemerkung
  type: long_text
  label: Bemerkung
  question: Gibt es noch Bemerkungen?
  required: false
