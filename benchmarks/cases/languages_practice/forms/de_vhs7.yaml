id: de_vhs7
title: Anmeldung zum Volkshochschulkurs
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie lautet Ihr vollständiger Name?
  required: true
- name: geburtsdatum
  type: date
  label: Geburtsdatum
  question: Wann sind Sie geboren?
  required: true
  tense: past
- name: kurs
  type: choice
  label: Kurs
  question: Welchen Kurs möchten Sie belegen?
  required: true
  choices:
  - value: pottery
    label: Töpfern
  - value: italian
    label: Italienisch
  - value: yoga
    label: Yoga
  - value: photo
    label: Fotografie
  - value: accounts
    label: Buchführung
- name: tage
  type: choices
  label: Mögliche Tage
  question: An welchen Wochentagen können Sie?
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
- name: ermaessigung
  type: boolean
  label: Ermäßigung
  question: Haben Sie Anspruch auf eine Ermäßigung?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Wie lautet Ihre E-Mail-Adresse?
  required: true
