id: de_schaden7
title: Hausratschaden melden
language: de
locale: de-DE
fields:
- name: police
  type: text
  label: Versicherungsnummer
  question: Wie lautet Ihre Versicherungsnummer?
  required: true
  pattern: HR[0-9]{8}
- name: ursache
  type: choice
  label: Ursache
  question: Was war die Ursache?
  required: true
  choices:
  - value: water
    label: Leitungswasser
  - value: fire
    label: Brand
  - value: burglary
    label: Einbruch
  - value: storm
    label: Sturm
- name: datum
  type: date
  label: Schadentag
  question: An welchem Tag ist es passiert?
  required: true
  tense: past
- name: zeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr haben Sie den Schaden bemerkt?
  required: true
- name: hergang
  type: long_text
  label: Hergang
  question: Was ist genau passiert?
  required: true
- name: hoehe
  type: money
  label: Schadenhöhe
  question: Wie hoch schätzen Sie den Schaden?
  required: true
  currency: EUR
- name: rueckruf
  type: phone
  label: Rückrufnummer
  question: Unter welcher Nummer dürfen wir zurückrufen?
  required: false
