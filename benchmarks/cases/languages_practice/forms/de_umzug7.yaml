id: de_umzug7
title: Umzugsangebot anfordern
language: de
locale: de-DE
fields:
- name: auszug
  type: text
  label: Bisherige Adresse
  question: Wie lautet Ihre bisherige Adresse?
  required: true
- name: zielort
  type: text
  label: Zielort
  question: In welche Stadt ziehen Sie?
  required: true
- name: flaeche
  type: number
  label: Wohnfläche
  question: Wie viele Quadratmeter hat die bisherige Wohnung?
  required: true
  min: 1
- name: termin
  type: date
  label: Umzugstag
  question: Wann soll der Umzug stattfinden?
  required: true
  tense: future
- name: leistungen
  type: choices
  label: Leistungen
  question: Welche Leistungen brauchen Sie?
  required: true
  choices:
  - value: packing
    label: Einpacken
  - value: assembly
    label: Möbelmontage
  - value: parking
    label: Halteverbot
  - value: disposal
    label: Entsorgung
- name: aufzug
  type: boolean
  label: Aufzug
  question: Gibt es im bisherigen Haus einen Aufzug?
  required: true
- name: budget
  type: money
  label: Budget
  question: Wie hoch ist Ihr Budget?
  required: true
  currency: EUR
