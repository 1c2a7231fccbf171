id: de_hausarzt_b
title: Aufnahme in der Hausarztpraxis
language: de
locale: de-DE
fields:
- name: name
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
- name: versichertennummer
  type: text
  label: Versichertennummer
  question: Wie lautet Ihre Versichertennummer?
  required: true
  pattern: '[A-Z]\d{9}'
- name: beschwerden
  type: long_text
  label: Beschwerden
  question: Welche Beschwerden haben Sie?
  required: true
- name: temperatur
  type: number
  label: Körpertemperatur in °C
  question: Wie hoch ist Ihre Temperatur?
  required: true
- name: raucher
  type: boolean
  label: Raucher
  question: Rauchen Sie?
  required: true
- name: allergien
  type: text
  label: Allergien
  question: Haben Sie Allergien? Wenn ja, welche?
  required: false
