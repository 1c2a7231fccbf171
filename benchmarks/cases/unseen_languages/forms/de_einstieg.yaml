id: de_einstieg
title: Personalbogen für neue Mitarbeitende
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie heißen Sie?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Wie lautet Ihre E-Mail-Adresse?
  required: true
- name: beginn
  type: date
  label: Erster Arbeitstag
  question: Wann ist Ihr erster Arbeitstag?
  required: true
  tense: future
- name: stunden
  type: number
  label: Wochenstunden
  question: Wie viele Stunden arbeiten Sie pro Woche?
  required: true
- name: abteilung
  type: choice
  label: Abteilung
  question: In welcher Abteilung fangen Sie an?
  required: true
  choices:
  - value: sales
    label: Vertrieb
  - value: accounts
    label: Buchhaltung
  - value: warehouse
    label: Lager
  - value: support
    label: Kundendienst
- name: ausstattung
  type: choices
  label: Ausstattung
  question: Welche Ausstattung brauchen Sie?
  required: true
  choices:
  - value: laptop
    label: Laptop
  - value: phone
    label: Diensthandy
  - value: screen
    label: Bildschirm
  - value: key
    label: Schlüssel
- name: mentor
  type: name
  label: Ansprechperson
  question: Wer ist Ihre Ansprechperson, falls bekannt?
