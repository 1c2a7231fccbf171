id: de_eintritt6
title: Personalbogen für neue Mitarbeitende
language: de
locale: de-DE
fields:
- name: mitarbeiter
  type: name
  label: Name
  question: Wie lautet dein vollständiger Name?
  required: true
- name: anschrift
  type: text
  label: Anschrift
  question: Wie lautet deine Anschrift?
  required: true
- name: start
  type: date
  label: Erster Arbeitstag
  question: Wann ist dein erster Arbeitstag?
  required: true
  tense: future
- name: abteilung
  type: choice
  label: Abteilung
  question: In welcher Abteilung fängst du an?
  required: true
  choices:
  - value: sales
    label: Vertrieb
  - value: finance
    label: Buchhaltung
  - value: dev
    label: Entwicklung
  - value: stock
    label: Lager
  - value: service
    label: Kundenservice
- name: stunden
  type: number
  label: Wochenstunden
  question: Wie viele Stunden arbeitest du pro Woche?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Wie lautet deine private E-Mail-Adresse?
  required: true
