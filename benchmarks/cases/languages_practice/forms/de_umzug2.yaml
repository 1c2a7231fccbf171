id: de_umzug2
title: Anfrage für einen Umzug
language: de
locale: de-DE
fields:
- name: adresse
  type: text
  label: Abholadresse
  question: Wie lautet die Abholadresse?
  required: true
- name: flaeche
  type: number
  label: Wohnfläche
  question: Wie viele Quadratmeter hat die Wohnung?
  required: true
- name: aufzug
  type: boolean
  label: Aufzug
  question: Gibt es einen Aufzug?
  required: true
- name: tag
  type: date
  label: Umzugstag
  question: Wann möchten Sie umziehen?
  required: true
  tense: future
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr sollen wir kommen?
  required: true
- name: extras
  type: choices
  label: Zusatzleistungen
  question: Welche Zusatzleistungen brauchen Sie?
  required: true
  choices:
  - value: pack
    label: Einpacken
  - value: assembly
    label: Montage
  - value: disposal
    label: Entsorgung
  - value: cleaning
    label: Reinigung
- name: budget
  type: money
  label: Budget
  question: Wie hoch ist Ihr Budget?
  required: true
  currency: EUR
- name: email
  type: email
  label: E-Mail
  question: An welche E-Mail-Adresse geht das Angebot?
  required: true
