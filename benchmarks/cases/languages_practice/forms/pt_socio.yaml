id: pt_socio
title: Inscrição de sócio
language: pt
locale: pt-PT
fields:
- name: full_name
  type: name
  label: Nome completo
  question: Como se chama?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a sua data de nascimento?
  required: true
  tense: past
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
- name: modalidade
  type: choice
  label: Modalidade
  question: Que modalidade quer praticar?
  required: true
  choices:
  - Natação
  - Ténis
  - Ginástica
  - Andebol
- name: household
  type: integer
  label: Agregado familiar
  question: Quantas pessoas há no seu agregado familiar?
  required: true
- name: newsletter
  type: boolean
  label: Boletim
  question: Quer receber o nosso boletim?
  required: true
