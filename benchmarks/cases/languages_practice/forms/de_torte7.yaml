id: de_torte7
title: Tortenbestellung
language: de
locale: de-DE
fields:
- name: sorte
  type: choice
  label: Sorte
  question: Welche Torte darf es sein?
  required: true
  choices:
  - value: forest
    label: Schwarzwälder Kirschtorte
  - value: strawberry
    label: Erdbeertorte
  - value: sacher
    label: Sachertorte
  - value: cheese
    label: Käsesahnetorte
- name: personen
  type: integer
  label: Personen
  question: Für wie viele Personen?
  required: true
  min: 2
  max: 100
- name: abholtag
  type: date
  label: Abholtag
  question: An welchem Tag holen Sie die Torte ab?
  required: true
  tense: future
- name: abholzeit
  type: time
  label: Abholzeit
  question: Um wie viel Uhr kommen Sie?
  required: true
- name: name
  type: name
  label: Name
  question: Auf welchen Namen geht die Bestellung?
  required: true
- name: aufschrift
  type: text
  label: Aufschrift
  question: Welche Aufschrift soll auf die Torte?
  required: false
