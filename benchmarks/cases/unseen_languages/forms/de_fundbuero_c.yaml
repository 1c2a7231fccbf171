id: de_fundbuero_c
title: Verlustmeldung im Nahverkehr
language: de
locale: de-DE
fields:
- name: gegenstand
  type: long_text
  label: Verlorener Gegenstand
  question: Was haben Sie verloren? Bitte kurz beschreiben.
  required: true
- name: linie
  type: integer
  label: Buslinie
  question: In welcher Buslinie war das?
  required: true
  min: 1
  max: 999
- name: uhrzeit
  type: time
  label: Uhrzeit der Fahrt
  question: Um wie viel Uhr sind Sie gefahren?
  required: true
- name: wert
  type: money
  label: Wert
  question: Wie viel ist der Gegenstand etwa wert?
  required: true
  currency: EUR
- name: name
  type: name
  label: Name
  question: Wie ist Ihr Name?
  required: true
- name: email
  type: email
  label: E-Mail
  question: Wie lautet Ihre E-Mail-Adresse, falls wir schreiben dürfen?
  required: false
