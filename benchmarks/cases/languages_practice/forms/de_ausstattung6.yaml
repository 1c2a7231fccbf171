id: de_ausstattung6
title: Ausstattung zum Arbeitsbeginn
language: de
locale: de-DE
fields:
- name: nummer
  type: text
  label: Personalnummer
  question: Wie lautet deine Personalnummer?
  required: true
  pattern: P-\d{5}
- name: taetigkeit
  type: text
  label: Tätigkeit
  question: Als was fängst du bei uns an?
  required: true
- name: geraete
  type: choices
  label: Geräte
  question: Welche Geräte brauchst du?
  required: true
  choices:
  - value: laptop
    label: Laptop
  - value: monitor
    label: Monitor
  - value: headset
    label: Headset
  - value: handy
    label: Diensthandy
  - value: tablet
    label: Tablet
- name: homeoffice
  type: integer
  label: Homeoffice-Tage
  question: Wie viele Tage pro Woche arbeitest du von zu Hause?
  required: true
  min: 0
  max: 5
- name: parkplatz
  type: boolean
  label: Parkplatz
  question: Brauchst du einen Parkplatz?
  required: true
- name: wuensche
  type: long_text
  label: Wünsche
  question: Hast du noch Wünsche für deinen Arbeitsplatz?
  required: false
