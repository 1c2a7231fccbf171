id: de_sperrmuell6
title: Sperrmüll anmelden
language: de
locale: de-DE
fields:
- name: kunde
  type: name
  label: Name
  question: Wie ist Ihr Name?
  required: true
- name: adresse
  type: text
  label: Abholadresse
  question: An welcher Adresse sollen wir abholen?
  required: true
- name: gegenstaende
  type: choices
  label: Gegenstände
  question: Was soll abgeholt werden?
  required: true
  choices:
  - value: sofa
    label: Sofa
  - value: schrank
    label: Schrank
  - value: matratze
    label: Matratze
  - value: teppich
    label: Teppich
  - value: tisch
    label: Tisch
- name: menge
  type: number
  label: Menge
  question: Wie viele Kubikmeter sind es ungefähr?
  required: true
- name: termin
  type: date
  label: Abholtag
  question: An welchem Tag sollen wir kommen?
  required: true
  tense: future
- name: telefon
  type: phone
  label: Telefon
  question: Ihre Telefonnummer für Rückfragen?
  required: true
- name: hinweis
  type: long_text
  label: Hinweis
  question: Möchten Sie dem Abholteam noch etwas mitteilen?
  required: false
