id: de_reisekosten_c
title: Reisekosten abrechnen
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wer reicht die Abrechnung ein?
  required: true
- name: kostenstelle
  type: text
  label: Kostenstelle
  question: Auf welche Kostenstelle soll gebucht werden?
  required: true
  pattern: KS\d{4}
- name: ziel
  type: text
  label: Reiseziel
  question: In welche Stadt ging die Reise?
  required: true
- name: datum
  type: date
  label: Reisetag
  question: Wann sind Sie gereist?
  required: true
  tense: past
- name: verkehrsmittel
  type: choice
  label: Verkehrsmittel
  question: Womit sind Sie gereist?
  required: true
  choices:
  - value: train
    label: Bahn
  - value: car
    label: Mietwagen
  - value: plane
    label: Flugzeug
  - value: coach
    label: Fernbus
- name: betrag
  type: money
  label: Betrag
  question: Wie hoch waren die Kosten insgesamt?
  required: true
  currency: EUR
- name: zweck
  type: long_text
  label: Zweck der Reise
  question: Was war der Zweck der Reise?
  required: true
