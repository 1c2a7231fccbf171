id: de_reisekosten
title: Reisekostenabrechnung
language: de
locale: de-DE
fields:
- name: employee
  type: name
  label: Name
  question: Wie heißt du?
  required: true
- name: reisetag
  type: date
  label: Reisetag
  question: Wann war die Reise?
  required: true
  tense: past
- name: distance
  type: number
  label: Strecke
  question: Wie viele Kilometer bist du gefahren?
  required: true
  unit: km
- name: betrag
  type: money
  label: Auslagen
  question: Wie hoch waren deine Auslagen?
  required: true
  currency: EUR
- name: has_receipt
  type: boolean
  label: Beleg
  question: Hast du einen Beleg?
  required: true
- name: anlass
  type: long_text
  label: Anlass
  question: Was war der Anlass der Reise?
  required: true
