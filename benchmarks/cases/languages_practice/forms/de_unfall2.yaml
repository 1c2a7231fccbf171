id: de_unfall2
title: Meldung eines Arbeitsunfalls
language: de
locale: de-DE
fields:
- name: person
  type: name
  label: Verletzte Person
  question: Wer wurde verletzt?
  required: true
- name: datum
  type: date
  label: Unfalltag
  question: An welchem Tag ist es passiert?
  required: true
  tense: past
- name: zeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr?
  required: true
- name: ort
  type: choice
  label: Bereich
  question: In welchem Bereich?
  required: true
  choices:
  - value: store
    label: Lager
  - value: shop
    label: Werkstatt
  - value: office
    label: Büro
  - value: parking
    label: Parkplatz
- name: hergang
  type: long_text
  label: Hergang
  question: Was ist passiert?
  required: true
- name: arzt
  type: boolean
  label: Arztbesuch
  question: War die Person beim Arzt?
  required: true
- name: ausfall
  type: integer
  label: Ausfalltage
  question: Wie viele Tage fällt sie aus?
  required: true
  min: 0
