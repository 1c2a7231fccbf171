id: de_fuhrpark_b
title: Schadenmeldung Dienstwagen
language: de
locale: de-DE
fields:
- name: kennzeichen
  type: text
  label: Kennzeichen
  question: Welches Kennzeichen hat das Fahrzeug?
  required: true
  pattern: '[A-ZÄÖÜ]{1,3}-[A-Z]{1,2} \d{1,4}'
- name: tag
  type: date
  label: Unfalltag
  question: An welchem Tag ist es passiert?
  required: true
  tense: past
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr?
  required: true
- name: art
  type: choice
  label: Schadenart
  question: Um welche Art von Schaden handelt es sich?
  required: true
  choices:
  - value: parking
    label: Parkschaden
  - value: rear_end
    label: Auffahrunfall
  - value: glass
    label: Glasbruch
  - value: wildlife
    label: Wildunfall
- name: hergang
  type: long_text
  label: Hergang
  question: Bitte schildern Sie den Hergang.
  required: true
- name: polizei
  type: boolean
  label: Polizei gerufen
  question: Wurde die Polizei gerufen?
  required: true
- name: kosten
  type: money
  label: Geschätzte Kosten
  question: Wie hoch schätzen Sie den Schaden?
  required: true
  currency: EUR
