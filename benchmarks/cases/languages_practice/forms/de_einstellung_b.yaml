id: de_einstellung_b
title: Angaben zum Arbeitsbeginn im Büro
language: de
locale: de-DE
fields:
- name: mitarbeiter
  type: name
  label: Vollständiger Name
  question: Wie ist dein vollständiger Name?
  required: true
- name: anschrift
  type: text
  label: Anschrift
  question: Wie lautet deine Anschrift?
  required: true
- name: email
  type: email
  label: Private E-Mail
  question: Unter welcher privaten E-Mail-Adresse erreichen wir dich?
  required: true
- name: beginn
  type: date
  label: Erster Arbeitstag
  question: Wann ist dein erster Arbeitstag?
  required: true
  tense: future
- name: stunden
  type: number
  label: Wochenstunden
  question: Wie viele Stunden pro Woche arbeitest du?
  required: true
- name: ausstattung
  type: choices
  label: Ausstattung
  question: Welche Ausstattung brauchst du?
  required: true
  choices:
  - value: laptop
    label: Laptop
  - value: monitor
    label: Monitor
  - value: headset
    label: Headset
  - value: phone
    label: Diensthandy
- name: jobticket
  type: boolean
  label: Jobticket
  question: Möchtest du ein Jobticket?
  required: true
