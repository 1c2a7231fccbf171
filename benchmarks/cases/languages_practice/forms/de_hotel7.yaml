id: de_hotel7
title: Zimmerreservierung
language: de
locale: de-DE
fields:
- name: gast
  type: name
  label: Name
  question: Auf welchen Namen dürfen wir reservieren?
  required: true
- name: anreise
  type: date
  label: Anreise
  question: An welchem Tag reisen Sie an?
  required: true
  tense: future
- name: naechte
  type: integer
  label: Nächte
  question: Wie viele Nächte bleiben Sie?
  required: true
  min: 1
  max: 30
- name: zimmer
  type: choice
  label: Zimmerart
  question: Welches Zimmer möchten Sie?
  required: true
  choices:
  - value: single
    label: Einzelzimmer
  - value: double
    label: Doppelzimmer
  - value: family
    label: Familienzimmer
  - value: suite
    label: Suite
- name: fruehstueck
  type: boolean
  label: Frühstück
  question: Möchten Sie Frühstück dazubuchen?
  required: true
- name: email
  type: email
  label: E-Mail
  question: An welche E-Mail-Adresse geht die Bestätigung?
  required: true
- name: wuensche
  type: long_text
  label: Wünsche
  question: Haben Sie besondere Wünsche?
  required: false
