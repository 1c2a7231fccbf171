id: de_tagung3
title: Anmeldung zur Fachtagung
language: de
locale: de-DE
fields:
- name: teilnehmer
  type: name
  label: Name
  question: Wen dürfen wir anmelden?
  required: true
- name: firma
  type: text
  label: Organisation
  question: Für welche Firma oder Organisation kommen Sie?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Wie lautet Ihre E-Mail-Adresse?
  required: true
- name: workshops
  type: choices
  label: Workshops
  question: Welche Workshops möchten Sie besuchen?
  required: true
  choices:
  - value: privacy
    label: Datenschutz
  - value: leadership
    label: Führung
  - value: marketing
    label: Marketing
  - value: sustainability
    label: Nachhaltigkeit
- name: essen
  type: choice
  label: Mittagessen
  question: Welches Mittagessen wünschen Sie?
  required: true
  choices:
  - value: meat
    label: Mit Fleisch
  - value: vegetarian
    label: Vegetarisch
  - value: vegan
    label: Vegan
- name: erwartung
  type: long_text
  label: Erwartungen
  question: Was erwarten Sie von der Tagung?
  required: true
