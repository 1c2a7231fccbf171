id: de_spesen6
title: Auslagenerstattung im Verein
language: de
locale: de-DE
fields:
- name: mitglied
  type: text
  label: Mitgliedsnummer
  question: Wie lautet deine Mitgliedsnummer?
  required: true
  pattern: \d{6}
- name: kategorie
  type: choice
  label: Kategorie
  question: Wofür war die Ausgabe?
  required: true
  choices:
  - value: fahrt
    label: Fahrtkosten
  - value: essen
    label: Verpflegung
  - value: material
    label: Material
  - value: start
    label: Startgebühr
  - value: hotel
    label: Übernachtung
- name: betrag
  type: money
  label: Betrag
  question: Wie hoch war der Betrag?
  required: true
  currency: EUR
- name: datum
  type: date
  label: Belegdatum
  question: Von wann ist der Beleg?
  required: true
  tense: past
- name: original
  type: boolean
  label: Originalbeleg
  question: Hast du den Originalbeleg noch?
  required: true
