id: de_lauf7
title: Anmeldung zum Stadtlauf
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie heißt du?
  required: true
- name: geboren
  type: date
  label: Geburtsdatum
  question: Wann ist dein Geburtsdatum?
  required: true
  tense: past
- name: strecke
  type: choice
  label: Strecke
  question: Welche Strecke möchtest du laufen?
  required: true
  choices:
  - value: fun
    label: Jedermannlauf
  - value: half
    label: Halbmarathon
  - value: full
    label: Marathon
  - value: relay
    label: Staffel
- name: training
  type: number
  label: Wochenkilometer
  question: Wie viele Kilometer läufst du pro Woche?
  required: true
  unit: km
  min: 0
- name: shirt
  type: boolean
  label: Laufshirt
  question: Möchtest du ein Laufshirt?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Wohin sollen wir die Startunterlagen mailen?
  required: true
- name: verein
  type: text
  label: Verein
  question: Für welchen Verein startest du?
  required: false
