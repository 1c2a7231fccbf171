id: de_werkstatt7
title: Werkstatttermin
language: de
locale: de-DE
fields:
- name: kennzeichen
  type: text
  label: Kennzeichen
  question: Wie lautet Ihr Kennzeichen?
  required: true
  pattern: '[A-ZÄÖÜ]{1,3}-[A-Z]{1,2} ?[0-9]{1,4}'
- name: kilometer
  type: integer
  label: Kilometerstand
  question: Wie hoch ist der Kilometerstand?
  required: true
  min: 0
- name: arbeiten
  type: choices
  label: Arbeiten
  question: Was sollen wir machen?
  required: true
  choices:
  - value: oil
    label: Ölwechsel
  - value: tyres
    label: Reifenwechsel
  - value: brakes
    label: Bremsen
  - value: service
    label: Inspektion
  - value: ac
    label: Klimaservice
- name: tag
  type: date
  label: Tag
  question: An welchem Tag möchten Sie das Auto bringen?
  required: true
  tense: future
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr?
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
