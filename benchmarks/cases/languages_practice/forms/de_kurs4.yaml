id: de_kurs4
title: Anmeldung zum Sprachkurs
language: de
locale: de-DE
fields:
- name: teilnehmer
  type: name
  label: Name
  required: true
- name: sprache
  type: choice
  label: Sprache
  question: Welche Sprache möchten Sie lernen?
  required: true
  choices:
  - value: italienisch
    label: Italienisch
  - value: schwedisch
    label: Schwedisch
  - value: japanisch
    label: Japanisch
  - value: polnisch
    label: Polnisch
- name: tage
  type: choices
  label: Mögliche Wochentage
  question: An welchen Tagen haben Sie Zeit?
  required: true
  choices:
  - value: mo
    label: Montag
  - value: di
    label: Dienstag
  - value: mi
    label: Mittwoch
  - value: do
    label: Donnerstag
  - value: fr
    label: Freitag
- name: uhrzeit
  type: time
  label: Gewünschte Anfangszeit
  required: true
- name: vorkenntnisse
  type: boolean
  label: Vorkenntnisse
  question: Haben Sie Vorkenntnisse?
  required: true
- name: email
  type: email
  label: E-Mail
  required: true
