id: de_hausarzt_c
title: Neuaufnahme in der Hausarztpraxis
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
- name: versichertennummer
  type: text
  label: Versichertennummer
  question: Wie lautet Ihre Versichertennummer?
  required: true
  pattern: '[A-Z]\d{9}'
- name: groesse
  type: integer
  label: Körpergröße
  question: Wie groß sind Sie in Zentimetern?
  required: true
  unit: cm
- name: beschwerden
  type: choices
  label: Beschwerden
  question: Welche Beschwerden haben Sie?
  required: true
  choices:
  - value: cough
    label: Husten
  - value: fever
    label: Fieber
  - value: headache
    label: Kopfschmerzen
  - value: dizziness
    label: Schwindel
  - value: nausea
    label: Übelkeit
- name: raucher
  type: boolean
  label: Raucher
  question: Rauchen Sie?
  required: true
- name: medikamente
  type: long_text
  label: Medikamente
  question: Welche Medikamente nehmen Sie regelmäßig?
  required: false
