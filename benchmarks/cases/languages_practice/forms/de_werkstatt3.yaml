id: de_werkstatt3
title: Werkstatttermin
language: de
locale: de-DE
fields:
- name: kunde
  type: name
  label: Name
  question: Wie ist Ihr Name?
  required: true
- name: kennzeichen
  type: text
  label: Kennzeichen
  question: Wie lautet das Kennzeichen?
  required: true
  pattern: '[A-ZÄÖÜ]{1,3}-[A-Z]{1,2} \d{1,4}'
- name: kilometer
  type: integer
  label: Kilometerstand
  question: Wie hoch ist der Kilometerstand?
  required: true
  min: 0
- name: arbeiten
  type: choices
  label: Arbeiten
  question: Was soll gemacht werden?
  required: true
  choices:
  - value: service
    label: Inspektion
  - value: oil
    label: Ölwechsel
  - value: tyres
    label: Reifenwechsel
  - value: brakes
    label: Bremsen
- name: tag
  type: date
  label: Tag
  question: An welchem Tag möchten Sie kommen?
  required: true
  tense: future
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr bringen Sie das Auto?
  required: true
- name: ersatzwagen
  type: boolean
  label: Ersatzwagen
  question: Brauchen Sie einen Ersatzwagen?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Unter welcher Nummer erreichen wir Sie?
  required: true
