id: de_retoure7
title: Rücksendung anmelden
language: de
locale: de-DE
fields:
- name: bestellnummer
  type: text
  label: Bestellnummer
  question: Wie lautet die Bestellnummer?
  required: true
  pattern: '[A-Z]{2}-[0-9]{4}-[0-9]{3}'
- name: geliefert
  type: date
  label: Lieferdatum
  question: Wann wurde das Paket geliefert?
  required: true
  tense: past
- name: anzahl
  type: integer
  label: Anzahl
  question: Wie viele Artikel schicken Sie zurück?
  required: true
  min: 1
  max: 20
- name: grund
  type: choice
  label: Grund
  question: Warum schicken Sie die Ware zurück?
  required: true
  choices:
  - value: small
    label: Zu klein
  - value: large
    label: Zu groß
  - value: damaged
    label: Beschädigt
  - value: wrong
    label: Falscher Artikel
  - value: dislike
    label: Gefällt nicht
- name: betrag
  type: money
  label: Kaufpreis
  question: Wie viel haben Sie dafür bezahlt?
  required: true
  currency: EUR
- name: gutschein
  type: boolean
  label: Gutschein
  question: Möchten Sie die Erstattung als Gutschein?
  required: true
