id: de_zaehler7
title: Zählerstand melden
language: de
locale: de-DE
fields:
- name: kundennummer
  type: text
  label: Kundennummer
  question: Wie lautet Ihre Kundennummer?
  required: true
  pattern: KD-[0-9]{6}
- name: adresse
  type: text
  label: Adresse
  question: Wie lautet die Adresse der Verbrauchsstelle?
  required: true
- name: sparte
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
- name: ablesetag
  type: date
  label: Ablesedatum
  question: Wann haben Sie abgelesen?
  required: true
  tense: past
- name: abschlag
  type: money
  label: Abschlag
  question: Welchen monatlichen Abschlag möchten Sie künftig zahlen?
  required: true
  currency: EUR
