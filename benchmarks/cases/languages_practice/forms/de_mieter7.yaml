id: de_mieter7
title: Mängelmeldung an die Hausverwaltung
language: de
locale: de-DE
fields:
- name: mieter
  type: name
  label: Name
  question: Wer meldet den Mangel?
  required: true
- name: anschrift
  type: text
  label: Anschrift
  question: Wie lautet die Anschrift der Wohnung?
  required: true
- name: raeume
  type: choices
  label: Betroffene Räume
  question: Welche Räume sind betroffen?
  required: true
  choices:
  - value: kitchen
    label: Küche
  - value: bath
    label: Bad
  - value: living
    label: Wohnzimmer
  - value: bed
    label: Schlafzimmer
  - value: cellar
    label: Keller
- name: mangel
  type: long_text
  label: Mangel
  question: Bitte beschreiben Sie das Problem.
  required: true
- name: seit
  type: date
  label: Besteht seit
  question: Seit wann besteht das Problem?
  required: true
  tense: past
- name: zutritt
  type: boolean
  label: Zutritt erlaubt
  question: Darf der Hausmeister in Ihrer Abwesenheit in die Wohnung?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Möchten Sie eine E-Mail-Adresse für Rückfragen angeben?
  required: false
