id: pt_consulta3
title: Agendamento de consulta
language: pt
locale: pt-BR
fields:
- name: paciente
  type: name
  label: Nome do paciente
  question: Qual é o nome completo do paciente?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a data de nascimento?
  required: true
  tense: past
- name: especialidade
  type: choice
  label: Especialidade
  question: Para qual especialidade?
  required: true
  choices:
  - value: cardio
    label: Cardiologia
  - value: derma
    label: Dermatologia
  - value: ortho
    label: Ortopedia
  - value: pedia
    label: Pediatria
- name: dia
  type: date
  label: Dia da consulta
  question: Para que dia você quer marcar?
  required: true
  tense: future
- name: horario
  type: time
  label: Horário
  question: Qual horário?
  required: true
- name: convenio
  type: boolean
  label: Convênio
  question: Você tem convênio?
  required: true
- name: celular
  type: phone
  label: Celular
  question: Qual é o seu celular com DDD?
  required: true
