id: pt_acidente9
title: Comunicação de acidente de trabalho
language: pt
locale: pt-BR
fields:
- name: relator
  type: name
  label: Seu nome
  question: Quem está fazendo o relato?
  required: true
- name: data
  type: date
  label: Data do acidente
  question: Em que dia aconteceu?
  required: true
  tense: past
- name: hora
  type: time
  label: Hora do acidente
  question: A que horas foi?
  required: true
- name: local
  type: choice
  label: Local
  question: Onde aconteceu?
  required: true
  choices:
  - value: warehouse
    label: Almoxarifado
  - value: production
    label: Produção
  - value: yard
    label: Pátio
  - value: canteen
    label: Refeitório
  - value: office
    label: Escritório
- name: descricao
  type: long_text
  label: O que aconteceu
  question: Conte o que aconteceu.
  required: true
- name: atendimento
  type: boolean
  label: Atendimento médico
  question: Precisou de atendimento médico?
  required: true
- name: testemunha
  type: name
  label: Testemunha
  question: Alguém viu? Qual é o nome da testemunha?
  required: false
