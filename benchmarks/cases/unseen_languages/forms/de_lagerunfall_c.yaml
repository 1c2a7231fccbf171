id: de_lagerunfall_c
title: Unfallmeldung im Lager
language: de
locale: de-DE
fields:
- name: melder
  type: name
  label: Gemeldet von
  question: Wer meldet den Vorfall?
  required: true
- name: datum
  type: date
  label: Datum des Vorfalls
  question: An welchem Tag ist es passiert?
  required: true
  tense: past
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr?
  required: true
- name: ort
  type: choice
  label: Ort
  question: Wo ist es passiert?
  required: true
  choices:
  - value: ramp
    label: Laderampe
  - value: racks
    label: Hochregal
  - value: cold
    label: Kühlhaus
  - value: parking
    label: Parkplatz
- name: hergang
  type: long_text
  label: Hergang
  question: Was genau ist passiert?
  required: true
- name: erste_hilfe
  type: boolean
  label: Erste Hilfe
  question: Wurde Erste Hilfe geleistet?
  required: true
- name: rueckruf
  type: phone
  label: Rückrufnummer
  question: Unter welcher Nummer erreichen wir Sie bei Rückfragen?
  required: false
