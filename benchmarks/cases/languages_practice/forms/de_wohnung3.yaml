id: de_wohnung3
title: Bewerbung für eine Mietwohnung
language: de
locale: de-CH
fields:
- name: bewerber
  type: name
  label: Name
  question: Wie heissen Sie?
  required: true
- name: beruf
  type: text
  label: Beruf
  question: Was sind Sie von Beruf?
  required: true
- name: einkommen
  type: money
  label: Monatseinkommen
  question: Wie hoch ist Ihr monatliches Einkommen?
  required: true
  currency: CHF
- name: personen
  type: integer
  label: Personen
  question: Wie viele Personen ziehen ein?
  required: true
  min: 1
  max: 10
- name: haustiere
  type: boolean
  label: Haustiere
  question: Haben Sie Haustiere?
  required: true
- name: einzug
  type: date
  label: Einzugsdatum
  question: Ab wann möchten Sie einziehen?
  required: true
  tense: future
- name: telefon
  type: phone
  label: Telefon
  question: Wie lautet Ihre Telefonnummer?
  required: true
