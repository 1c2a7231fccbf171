id: de_fuhrpark6
title: Schadenmeldung Fuhrpark
language: de
locale: de-DE
fields:
- name: fahrzeug
  type: text
  label: Fahrzeugnummer
  question: Welche Nummer hat das Fahrzeug?
  required: true
  pattern: FZ\d{4}
- name: datum
  type: date
  label: Schadentag
  question: Wann ist der Schaden entstanden?
  required: true
  tense: past
- name: art
  type: choice
  label: Schadenart
  question: Um welche Art von Schaden handelt es sich?
  required: true
  choices:
  - value: glas
    label: Glasschaden
  - value: park
    label: Parkschaden
  - value: wild
    label: Wildunfall
  - value: auffahr
    label: Auffahrunfall
  - value: vandal
    label: Vandalismus
- name: beschreibung
  type: long_text
  label: Beschreibung
  question: Bitte beschreiben Sie den Schaden.
  required: true
- name: kosten
  type: money
  label: Geschätzte Kosten
  question: Wie hoch schätzen Sie die Kosten?
  required: true
  currency: EUR
- name: polizei
  type: boolean
  label: Polizei
  question: Wurde die Polizei verständigt?
  required: true
