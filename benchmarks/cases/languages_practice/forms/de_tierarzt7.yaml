id: de_tierarzt7
title: Termin in der Tierarztpraxis
language: de
locale: de-AT
fields:
- name: halter
  type: name
  label: Ihr Name
  question: Wie ist Ihr Name?
  required: true
- name: tierart
  type: choice
  label: Tierart
  question: Was für ein Tier haben Sie?
  required: true
  choices:
  - value: dog
    label: Hund
  - value: cat
    label: Katze
  - value: rabbit
    label: Kaninchen
  - value: guinea
    label: Meerschweinchen
- name: gewicht
  type: number
  label: Gewicht
  question: Wie viel wiegt das Tier in Kilogramm?
  required: true
  unit: kg
  min: 0
- name: grund
  type: long_text
  label: Grund des Besuchs
  question: Worum geht es?
  required: true
- name: tag
  type: date
  label: Wunschtag
  question: An welchem Tag möchten Sie kommen?
  required: true
  tense: future
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Welche Uhrzeit passt Ihnen?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Wie lautet Ihre Telefonnummer?
  required: true
