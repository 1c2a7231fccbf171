id: de_fahrrad5
title: Fahrrad mieten
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Auf welchen Namen geht die Miete?
  required: true
- name: rad
  type: choice
  label: Fahrradtyp
  question: Was für ein Rad möchtest du?
  required: true
  choices:
  - value: city
    label: Citybike
  - value: ebike
    label: E-Bike
  - value: road
    label: Rennrad
  - value: cargo
    label: Lastenrad
- name: groesse
  type: number
  label: Körpergröße
  question: Wie groß bist du, in Zentimetern?
  required: true
  unit: cm
- name: abholung
  type: datetime
  label: Abholung
  question: An welchem Tag und um wie viel Uhr holst du das Rad ab?
  required: true
  tense: future
- name: tage
  type: integer
  label: Miettage
  question: Für wie viele Tage?
  required: true
  min: 1
  max: 30
- name: helm
  type: boolean
  label: Helm
  question: Möchtest du einen Helm dazu?
  required: true
- name: handy
  type: phone
  label: Handynummer
  question: Wie ist deine Handynummer?
  required: true
