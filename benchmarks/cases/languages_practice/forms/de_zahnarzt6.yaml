id: de_zahnarzt6
title: Terminanfrage Zahnarzt
language: de
locale: de-AT
fields:
- name: patient
  type: name
  label: Name
  question: Für wen ist der Termin?
  required: true
- name: anlass
  type: choice
  label: Anlass
  question: Worum geht es?
  required: true
  choices:
  - value: kontrolle
    label: Kontrolle
  - value: hygiene
    label: Mundhygiene
  - value: schmerz
    label: Zahnschmerzen
  - value: beratung
    label: Beratung
- name: tag
  type: date
  label: Wunschtag
  question: An welchem Tag möchten Sie kommen?
  required: true
  tense: future
- name: uhrzeit
  type: time
  label: Uhrzeit
  question: Um wie viel Uhr?
  required: true
- name: angst
  type: boolean
  label: Zahnarztangst
  question: Haben Sie Angst vor der Behandlung?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Wie lautet Ihre Telefonnummer?
  required: true
