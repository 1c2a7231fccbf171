id: de_fundbuero7
title: Verlustmeldung beim Fundbüro
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie heißen Sie?
  required: true
- name: gegenstand
  type: choice
  label: Gegenstand
  question: Was haben Sie verloren?
  required: true
  choices:
  - value: keys
    label: Schlüssel
  - value: wallet
    label: Geldbörse
  - value: phone
    label: Handy
  - value: bag
    label: Rucksack
  - value: glasses
    label: Brille
- name: verlusttag
  type: date
  label: Verlusttag
  question: An welchem Tag war das?
  required: true
  tense: past
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um welche Uhrzeit ungefähr?
  required: true
- name: ort
  type: text
  label: Ort
  question: Wo haben Sie den Gegenstand verloren?
  required: true
- name: beschreibung
  type: long_text
  label: Beschreibung
  question: Bitte beschreiben Sie den Gegenstand.
  required: true
- name: wert
  type: money
  label: Wert
  question: Wie viel ist der Gegenstand etwa wert?
  required: false
  currency: EUR
