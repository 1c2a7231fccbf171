id: de_blutspende3
title: Anmeldung zur Blutspende
language: de
locale: de-DE
fields:
- name: spender
  type: name
  label: Name
  question: Wie lautet Ihr vollständiger Name?
  required: true
- name: geburtsdatum
  type: date
  label: Geburtsdatum
  question: Wann sind Sie geboren?
  required: true
  tense: past
- name: gewicht
  type: number
  label: Gewicht
  question: Wie viel wiegen Sie in Kilogramm?
  required: true
  unit: kg
- name: erstspende
  type: boolean
  label: Erstspende
  question: Spenden Sie zum ersten Mal?
  required: true
- name: spendeart
  type: choice
  label: Spendeart
  question: Was möchten Sie spenden?
  required: true
  choices:
  - value: whole
    label: Vollblut
  - value: plasma
    label: Plasma
  - value: platelets
    label: Thrombozyten
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Welche Uhrzeit passt Ihnen am Spendetag?
  required: true
- name: medikamente
  type: text
  label: Medikamente
  question: Welche Medikamente nehmen Sie regelmäßig?
  required: false
