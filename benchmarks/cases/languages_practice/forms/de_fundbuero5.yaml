id: de_fundbuero5
title: Verlustmeldung im Nahverkehr
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie ist Ihr vollständiger Name?
  required: true
- name: gegenstand
  type: text
  label: Gegenstand
  question: Was haben Sie verloren?
  required: true
- name: beschreibung
  type: long_text
  label: Beschreibung
  question: Bitte beschreiben Sie den Gegenstand.
  required: true
- name: datum
  type: date
  label: Verlusttag
  question: An welchem Tag war das?
  required: true
  tense: past
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr ungefähr?
  required: true
- name: verkehrsmittel
  type: choice
  label: Verkehrsmittel
  question: Womit waren Sie unterwegs?
  required: true
  choices:
  - value: bus
    label: Bus
  - value: tram
    label: Straßenbahn
  - value: metro
    label: U-Bahn
  - value: ferry
    label: Fähre
- name: wert
  type: money
  label: Wert
  question: Wie viel ist der Gegenstand etwa wert?
  required: true
  currency: EUR
- name: email
  type: email
  label: E-Mail
  question: Möchten Sie eine E-Mail-Adresse hinterlassen?
  required: false
