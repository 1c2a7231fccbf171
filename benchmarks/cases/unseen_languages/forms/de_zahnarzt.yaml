id: de_zahnarzt
title: Anmeldung in der Zahnarztpraxis
language: de
locale: de-CH
fields:
- name: patient
  type: name
  label: Name
  question: Wie lautet Ihr Vor- und Nachname?
  required: true
- name: geboren
  type: date
  label: Geburtsdatum
  question: Wann sind Sie geboren?
  required: true
  tense: past
- name: telefon
  type: phone
  label: Telefon
  question: Unter welcher Nummer erreichen wir Sie?
  required: true
- name: town
  type: text
  label: Wohnort
  question: In welchem Ort wohnen Sie?
  required: true
- name: putzen
  type: integer
  label: Zähneputzen pro Tag
  question: Wie oft putzen Sie sich am Tag die Zähne?
  required: true
- name: medikamente
  type: boolean
  label: Medikamente
  question: Nehmen Sie regelmässig Medikamente?
  required: true
