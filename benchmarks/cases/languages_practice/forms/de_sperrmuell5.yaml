id: de_sperrmuell5
title: Sperrmüll anmelden
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Wie heißen Sie?
  required: true
- name: adresse
  type: text
  label: Abholadresse
  question: An welcher Adresse sollen wir abholen?
  required: true
- name: arten
  type: choices
  label: Art des Sperrmülls
  question: Was soll abgeholt werden?
  required: true
  choices:
  - value: furniture
    label: Möbel
  - value: mattress
    label: Matratzen
  - value: electric
    label: Elektrogeräte
  - value: carpet
    label: Teppiche
- name: anzahl
  type: integer
  label: Anzahl der Teile
  question: Wie viele Teile sind es insgesamt?
  required: true
  min: 1
  max: 40
- name: termin
  type: date
  label: Abholtag
  question: An welchem Tag sollen wir kommen?
  required: true
  tense: future
- name: tragehilfe
  type: boolean
  label: Tragehilfe
  question: Brauchen Sie Hilfe beim Tragen?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Unter welcher Nummer erreichen wir Sie?
  required: true
- name: hinweise
  type: long_text
  label: Hinweise
  question: Haben Sie noch Hinweise für uns?
  required: false
