id: de_voegel6
title: Vogelzählung im Gelände
language: de
locale: de-DE
fields:
- name: flaeche
  type: text
  label: Probefläche
  question: Welche Kennung hat die Probefläche?
  required: true
  pattern: '[A-Z]{2}-\d{3}'
- name: datum
  type: date
  label: Datum
  question: Wann haben Sie gezählt?
  required: true
  tense: past
- name: beginn
  type: time
  label: Beginn
  question: Um wie viel Uhr haben Sie angefangen?
  required: true
- name: arten
  type: choices
  label: Arten
  question: Welche Arten haben Sie gesehen?
  required: true
  choices:
  - value: amsel
    label: Amsel
  - value: kohlmeise
    label: Kohlmeise
  - value: buchfink
    label: Buchfink
  - value: star
    label: Star
  - value: rotkehlchen
    label: Rotkehlchen
- name: anzahl
  type: integer
  label: Anzahl
  question: Wie viele Vögel waren es insgesamt?
  required: true
  min: 0
- name: temperatur
  type: number
  label: Temperatur
  question: Wie viel Grad hatte es?
  required: true
- name: bemerkung
  type: long_text
  label: Bemerkung
  question: Gibt es noch Bemerkungen?
  required: false
