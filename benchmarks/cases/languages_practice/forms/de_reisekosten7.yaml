id: de_reisekosten7
title: Reisekostenabrechnung
language: de
locale: de-DE
fields:
- name: personalnummer
  type: text
  label: Personalnummer
  question: Wie lautet deine Personalnummer?
  required: true
  pattern: '[0-9]{5}'
- name: ziel
  type: text
  label: Reiseziel
  question: In welcher Stadt warst du?
  required: true
- name: reisetag
  type: date
  label: Reisetag
  question: An welchem Tag war die Reise?
  required: true
  tense: past
- name: rueckkehr
  type: time
  label: Rückkehr
  question: Um wie viel Uhr warst du wieder zurück?
  required: true
- name: verkehrsmittel
  type: choices
  label: Verkehrsmittel
  question: Welche Verkehrsmittel hast du genutzt?
  required: true
  choices:
  - value: train
    label: Bahn
  - value: plane
    label: Flugzeug
  - value: taxi
    label: Taxi
  - value: rental
    label: Mietwagen
  - value: bus
    label: Bus
- name: betrag
  type: money
  label: Betrag
  question: Wie hoch waren die Kosten insgesamt?
  required: true
  currency: EUR
- name: belege
  type: boolean
  label: Belege vorhanden
  question: Hast du alle Belege?
  required: true
