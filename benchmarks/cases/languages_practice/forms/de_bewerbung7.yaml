id: de_bewerbung7
title: Kurzbewerbung
language: de
locale: de-CH
fields:
- name: name
  type: name
  label: Name
  question: Wie heissen Sie?
  required: true
- name: beruf
  type: text
  label: Beruf
  question: Welchen Beruf haben Sie gelernt?
  required: true
- name: erfahrung
  type: integer
  label: Berufsjahre
  question: Wie viele Jahre Berufserfahrung haben Sie?
  required: true
  min: 0
  max: 60
- name: eintritt
  type: date
  label: Eintritt
  question: Ab wann könnten Sie anfangen?
  required: true
  tense: future
- name: lohn
  type: money
  label: Lohnvorstellung
  question: Welchen Monatslohn stellen Sie sich vor?
  required: true
  currency: CHF
- name: ausweis
  type: boolean
  label: Führerausweis
  question: Haben Sie einen Führerausweis?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Wie erreichen wir Sie telefonisch?
  required: true
