id: pt_clinica9
title: Ficha de primeira consulta
language: pt
locale: pt-BR
fields:
- name: paciente
  type: name
  label: Nome completo
  question: Qual é o seu nome completo?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a sua data de nascimento?
  required: true
  tense: past
- name: celular
  type: phone
  label: Celular
  question: Qual é o seu celular, com DDD?
  required: true
- name: peso
  type: number
  label: Peso
  question: Qual é o seu peso, em quilos?
  required: true
  unit: kg
  min: 2
  max: 350
- name: fuma
  type: boolean
  label: Fumante
  question: Você fuma?
  required: true
- name: motivo
  type: long_text
  label: Motivo da consulta
  question: Qual é o motivo da consulta?
  required: true
- name: alergias
  type: text
  label: Alergias
  question: Tem alergia a algum remédio? Qual?
  required: false
