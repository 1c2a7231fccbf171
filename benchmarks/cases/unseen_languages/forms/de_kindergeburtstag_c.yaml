id: de_kindergeburtstag_c
title: Kindergeburtstag in der Kletterhalle
language: de
locale: de-DE
fields:
- name: kind
  type: name
  label: Name des Kindes
  question: Wie heißt das Geburtstagskind?
  required: true
- name: gaeste
  type: integer
  label: Anzahl der Kinder
  question: Wie viele Kinder kommen?
  required: true
  min: 2
  max: 30
- name: tag
  type: date
  label: Tag der Feier
  question: Wann soll die Feier stattfinden?
  required: true
  tense: future
- name: beginn
  type: time
  label: Beginn
  question: Um wie viel Uhr soll es losgehen?
  required: true
- name: kuchen
  type: boolean
  label: Kuchen
  question: Sollen wir einen Kuchen besorgen?
  required: true
- name: email
  type: email
  label: E-Mail
  question: An welche E-Mail-Adresse geht die Bestätigung?
  required: true
