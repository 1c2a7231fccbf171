id: de_schaden
title: Meldung eines Fahrradschadens
language: de
locale: de-AT
fields:
- name: melder
  type: name
  label: Name
  question: Wie ist Ihr Name?
  required: true
- name: tag
  type: date
  label: Schadentag
  question: An welchem Tag ist es passiert?
  required: true
  tense: past
- name: time
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr war das?
  required: true
- name: betrag
  type: money
  label: Schadenhöhe
  question: Wie hoch ist der Schaden?
  required: true
  currency: EUR
- name: polizei
  type: boolean
  label: Polizei verständigt
  question: Haben Sie die Polizei verständigt?
  required: true
- name: hergang
  type: long_text
  label: Hergang
  question: Bitte schildern Sie kurz den Hergang.
  required: true
