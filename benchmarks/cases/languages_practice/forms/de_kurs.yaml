id: de_kurs
title: Anmeldung zum Sprachkurs
language: de
locale: de-AT
fields:
- name: teilnehmer
  type: name
  label: Name
  question: Wie ist Ihr Name?
  required: true
- name: date_of_birth
  type: date
  label: Geburtsdatum
  question: Wann sind Sie geboren?
  required: true
  tense: past
- name: email
  type: email
  label: E-Mail
  question: Wie lautet Ihre E-Mail-Adresse?
  required: true
- name: sprache
  type: choice
  label: Sprache
  question: Welche Sprache möchten Sie lernen?
  required: true
  choices:
  - Französisch
  - Italienisch
  - Spanisch
  - Türkisch
- name: hours
  type: integer
  label: Wochenstunden
  question: Wie viele Stunden pro Woche?
  required: true
- name: wohnort
  type: text
  label: Wohnort
  question: Wo wohnen Sie?
  required: true
