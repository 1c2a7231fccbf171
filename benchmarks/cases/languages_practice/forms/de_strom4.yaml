id: de_strom4
title: Stromanmeldung nach dem Umzug
language: de
locale: de-DE
fields:
- name: kunde
  type: name
  label: Vertragspartner
  question: Auf wen soll der Vertrag laufen?
  required: true
- name: lieferadresse
  type: text
  label: Lieferadresse
  required: true
- name: einzug
  type: date
  label: Einzugsdatum
  question: Wann sind Sie eingezogen?
  required: true
  tense: past
- name: zaehlerstand
  type: integer
  label: Zählerstand in kWh
  required: true
  min: 0
- name: personen
  type: integer
  label: Personen im Haushalt
  question: Wie viele Personen leben im Haushalt?
  required: true
  min: 1
  max: 20
- name: abschlag
  type: money
  label: Monatlicher Abschlag
  required: true
  currency: EUR
- name: oekostrom
  type: boolean
  label: Ökostrom gewünscht
  required: true
