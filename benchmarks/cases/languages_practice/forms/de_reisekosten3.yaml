id: de_reisekosten3
title: Reisekostenabrechnung
language: de
locale: de-DE
fields:
- name: mitarbeiter
  type: name
  label: Name
  question: Wie heißt du?
  required: true
- name: kostenstelle
  type: text
  label: Kostenstelle
  question: Auf welche Kostenstelle geht die Reise?
  required: true
  pattern: KS-\d{4}
- name: ziel
  type: text
  label: Reiseziel
  question: In welche Stadt ging die Reise?
  required: true
- name: reisetag
  type: date
  label: Reisetag
  question: Wann bist du hingefahren?
  required: true
  tense: past
- name: verkehrsmittel
  type: choice
  label: Verkehrsmittel
  question: Womit bist du gereist?
  required: true
  choices:
  - value: train
    label: Bahn
  - value: plane
    label: Flugzeug
  - value: rental
    label: Mietwagen
  - value: bus
    label: Fernbus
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
- name: anmerkung
  type: long_text
  label: Anmerkung
  question: Möchtest du noch etwas anmerken?
  required: false
