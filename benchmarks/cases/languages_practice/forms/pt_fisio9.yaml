id: pt_fisio9
title: Triagem de fisioterapia
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome do paciente
  question: Qual é o nome do paciente?
  required: true
- name: idade
  type: integer
  label: Idade
  question: Qual é a idade?
  required: true
  min: 0
  max: 120
- name: regiao
  type: choice
  label: Região do corpo
  question: Onde é a dor?
  required: true
  choices:
  - value: neck
    label: Pescoço
  - value: shoulder
    label: Ombro
  - value: back
    label: Coluna
  - value: knee
    label: Joelho
  - value: ankle
    label: Tornozelo
- name: dor
  type: integer
  label: Nível de dor
  question: De 0 a 10, qual é o nível da dor?
  required: true
  min: 0
  max: 10
- name: inicio
  type: date
  label: Início da dor
  question: Quando a dor começou?
  required: true
  tense: past
- name: encaminhamento
  type: boolean
  label: Encaminhamento médico
  question: Tem encaminhamento médico?
  required: true
- name: email
  type: email
  label: E-mail
  question: Para qual e-mail enviamos os exercícios?
  required: true
