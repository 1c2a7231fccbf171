id: de_musikschule5
title: Anmeldung zur Musikschule
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie heißen Sie mit Vor- und Nachnamen?
  required: true
- name: geburtsdatum
  type: date
  label: Geburtsdatum
  question: Wann sind Sie geboren?
  required: true
  tense: past
- name: instrument
  type: choice
  label: Instrument
  question: Welches Instrument möchten Sie lernen?
  required: true
  choices:
  - value: piano
    label: Klavier
  - value: guitar
    label: Gitarre
  - value: violin
    label: Geige
  - value: drums
    label: Schlagzeug
  - value: flute
    label: Querflöte
- name: tage
  type: choices
  label: Mögliche Tage
  question: An welchen Tagen können Sie?
  required: true
  choices:
  - value: mon
    label: Montag
  - value: tue
    label: Dienstag
  - value: wed
    label: Mittwoch
  - value: thu
    label: Donnerstag
  - value: fri
    label: Freitag
- name: uhrzeit
  type: time
  label: Wunschzeit
  question: Um wie viel Uhr soll der Unterricht beginnen?
  required: true
- name: noten
  type: boolean
  label: Notenkenntnisse
  question: Können Sie Noten lesen?
  required: true
- name: email
  type: email
  label: E-Mail-Adresse
  question: Wie lautet Ihre E-Mail-Adresse?
  required: true
- name: gutschein
  type: text
  label: Gutscheincode
  question: Wie lautet Ihr Gutscheincode, falls Sie einen haben?
  required: false
  pattern: MS-\d{4}
