id: de_zaehler3
title: Zählerstand melden
language: de
locale: de-AT
fields:
- name: kundennummer
  type: text
  label: Kundennummer
  question: Wie lautet Ihre Kundennummer?
  required: true
  pattern: \d{8}
- name: adresse
  type: text
  label: Adresse
  question: An welcher Adresse ist der Zähler?
  required: true
- name: art
  type: choice
  label: Zählerart
  question: Um welchen Zähler geht es?
  required: true
  choices:
  - value: power
    label: Strom
  - value: gas
    label: Gas
  - value: water
    label: Wasser
  - value: heat
    label: Fernwärme
- name: stand
  type: number
  label: Zählerstand
  question: Welchen Stand zeigt der Zähler?
  required: true
  min: 0
- name: abgelesen
  type: date
  label: Ablesedatum
  question: Wann haben Sie abgelesen?
  required: true
  tense: past
- name: auszug
  type: boolean
  label: Auszug
  question: Ziehen Sie aus?
  required: true
- name: email
  type: email
  label: E-Mail
  question: An welche E-Mail-Adresse soll die Bestätigung gehen?
  required: false
