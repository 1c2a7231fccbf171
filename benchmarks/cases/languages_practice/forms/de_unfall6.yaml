id: de_unfall6
title: Meldung eines Arbeitsunfalls
language: de
locale: de-DE
fields:
- name: verletzter
  type: name
  label: Verletzte Person
  question: Wer wurde verletzt?
  required: true
- name: datum
  type: date
  label: Unfalltag
  question: An welchem Tag ist der Unfall passiert?
  required: true
  tense: past
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr war das?
  required: true
- name: ort
  type: text
  label: Unfallort
  question: Wo ist es passiert?
  required: true
- name: hergang
  type: long_text
  label: Hergang
  question: Was ist genau passiert?
  required: true
- name: erstehilfe
  type: boolean
  label: Erste Hilfe
  question: Wurde Erste Hilfe geleistet?
  required: true
- name: ausfall
  type: integer
  label: Ausfalltage
  question: Wie viele Arbeitstage fallen voraussichtlich aus?
  required: true
  min: 0
