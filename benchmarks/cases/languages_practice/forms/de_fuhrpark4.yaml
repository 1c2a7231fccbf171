id: de_fuhrpark4
title: Schadenmeldung Dienstwagen
language: de
locale: de-DE
fields:
- name: fahrer
  type: name
  label: Fahrer oder Fahrerin
  question: Wer ist gefahren?
  required: true
- name: kennzeichen
  type: text
  label: Kennzeichen
  required: true
  pattern: '[A-Z]{1,3}-[A-Z]{1,2} \d{1,4}'
- name: datum
  type: date
  label: Unfalldatum
  required: true
  tense: past
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr ist es passiert?
  required: true
- name: hergang
  type: long_text
  label: Unfallhergang
  required: true
- name: polizei
  type: boolean
  label: Polizei verständigt
  question: Wurde die Polizei verständigt?
  required: true
- name: schaden
  type: money
  label: Geschätzte Schadenhöhe
  required: true
  currency: EUR
