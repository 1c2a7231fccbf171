id: de_gewaesser6
title: Gewässerprobe
language: de
locale: de-CH
fields:
- name: probenehmer
  type: name
  label: Name
  question: Wer hat die Probe genommen?
  required: true
- name: gemeinde
  type: text
  label: Gemeinde
  question: In welcher Gemeinde liegt die Messstelle?
  required: true
- name: typ
  type: choice
  label: Gewässertyp
  question: Was für ein Gewässer ist es?
  required: true
  choices:
  - value: bach
    label: Bach
  - value: fluss
    label: Fluss
  - value: see
    label: See
  - value: weiher
    label: Weiher
- name: ph
  type: number
  label: pH-Wert
  question: Welchen pH-Wert haben Sie gemessen?
  required: true
  min: 0
  max: 14
- name: tiefe
  type: integer
  label: Tiefe
  question: In welcher Tiefe wurde die Probe genommen (in cm)?
  required: true
  unit: cm
- name: trueb
  type: boolean
  label: Trübung
  question: War das Wasser trüb?
  required: true
