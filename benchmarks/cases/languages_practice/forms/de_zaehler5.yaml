id: de_zaehler5
title: Stromzählerstand melden
language: de
locale: de-DE
fields:
- name: vorname
  type: name
  label: Vorname
  question: Wie lautet Ihr Vorname?
  required: true
- name: nachname
  type: name
  label: Nachname
  question: Und Ihr Nachname?
  required: true
- name: zaehlernummer
  type: text
  label: Zählernummer
  question: Wie lautet die Zählernummer?
  required: true
  pattern: \d{8}
- name: stand
  type: number
  label: Zählerstand
  question: Welchen Stand zeigt der Zähler?
  required: true
  unit: kWh
- name: abgelesen
  type: date
  label: Ablesedatum
  question: Wann haben Sie abgelesen?
  required: true
  tense: past
- name: abschlag
  type: money
  label: Monatlicher Abschlag
  question: Welchen monatlichen Abschlag möchten Sie zahlen?
  required: true
  currency: EUR
- name: email
  type: email
  label: E-Mail-Adresse
  question: An welche E-Mail-Adresse geht die Bestätigung?
  required: true
