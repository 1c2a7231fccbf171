id: de_pflege4
title: Einstellung im Pflegeheim
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Vor- und Nachname
  required: true
- name: geburtsdatum
  type: date
  label: Geburtsdatum
  required: true
  tense: past
- name: anschrift
  type: text
  label: Anschrift
  question: Wie lautet Ihre Anschrift?
  required: true
- name: personalnummer
  type: text
  label: Personalnummer
  required: true
  pattern: P-\d{5}
- name: beginn
  type: date
  label: Erster Arbeitstag
  question: Wann fangen Sie an?
  required: true
  tense: future
- name: schichten
  type: choices
  label: Mögliche Dienste
  question: Welche Dienste können Sie übernehmen?
  required: true
  choices:
  - value: frueh
    label: Frühdienst
  - value: spaet
    label: Spätdienst
  - value: nacht
    label: Nachtdienst
  - value: wochenende
    label: Wochenenddienst
- name: stunden
  type: number
  label: Wochenstunden
  required: true
  min: 1
  max: 48
- name: email
  type: email
  label: E-Mail-Adresse
  question: Unter welcher E-Mail-Adresse erreichen wir Sie?
  required: false
