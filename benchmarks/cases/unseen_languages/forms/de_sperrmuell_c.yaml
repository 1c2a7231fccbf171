id: de_sperrmuell_c
title: Sperrmüll anmelden
language: de
locale: de-DE
fields:
- name: name
  type: name
  label: Name
  question: Auf welchen Namen läuft die Abholung?
  required: true
- name: adresse
  type: text
  label: Abholadresse
  question: Wo sollen wir abholen?
  required: true
- name: gegenstaende
  type: choices
  label: Gegenstände
  question: Was soll abgeholt werden?
  required: true
  choices:
  - value: sofa
    label: Sofa
  - value: mattress
    label: Matratze
  - value: wardrobe
    label: Schrank
  - value: carpet
    label: Teppich
  - value: table
    label: Tisch
- name: termin
  type: date
  label: Wunschtermin
  question: An welchem Tag sollen wir kommen?
  required: true
  tense: future
- name: tragehilfe
  type: boolean
  label: Tragehilfe
  question: Brauchen Sie Hilfe beim Heraustragen?
  required: true
- name: telefon
  type: phone
  label: Telefon
  question: Wie lautet Ihre Telefonnummer?
  required: true
