id: de_baumkontrolle_b
title: Erfassung von Stadtbäumen
language: de
locale: de-DE
fields:
- name: baumnummer
  type: text
  label: Baumnummer
  question: Welche Nummer steht auf der Plakette?
  required: true
  pattern: B-\d{5}
- name: standort
  type: text
  label: Standort
  question: Wo steht der Baum?
  required: true
- name: baumart
  type: choice
  label: Baumart
  question: Welche Baumart ist es?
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
- name: alter
  type: integer
  label: Alter in Jahren
  question: Wie viele Jahre ist er alt?
  required: true
  min: 0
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
  - value: bark
    label: Rindenschaden
  - value: cavity
    label: Höhlung
- name: bemerkung
  type: long_text
  label: Bemerkung
  question: Gibt es noch eine Bemerkung?
  required: false
