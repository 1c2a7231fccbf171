id: de_personalbogen_c
title: Personalbogen für neue Mitarbeitende
language: de
locale: de-DE
fields:
- name: name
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
  label: E-Mail
  question: Wie lautet deine private E-Mail-Adresse?
  required: true
- name: eintritt
  type: date
  label: Erster Arbeitstag
  question: Wann ist dein erster Arbeitstag?
  required: true
  tense: future
- name: bereich
  type: choice
  label: Bereich
  question: In welchem Bereich fängst du an?
  required: true
  choices:
  - value: kitchen
    label: Küche
  - value: service
    label: Service
  - value: reception
    label: Empfang
  - value: maintenance
    label: Haustechnik
- name: stunden
  type: number
  label: Wochenstunden
  question: Wie viele Stunden pro Woche arbeitest du?
  required: true
- name: lohn
  type: money
  label: Stundenlohn
  question: Welcher Stundenlohn wurde vereinbart?
  required: true
  currency: EUR
