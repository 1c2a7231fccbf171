id: pt_admissao2
title: Cadastro de novo funcionário
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome
  question: Como você se chama?
  required: true
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
- name: cargo
  type: text
  label: Cargo
  question: Qual será o seu cargo?
  required: true
- name: civil
  type: choice
  label: Estado civil
  question: Qual é o seu estado civil?
  required: true
  choices:
  - value: single
    label: Solteiro
  - value: married
    label: Casado
  - value: divorced
    label: Divorciado
  - value: widowed
    label: Viúvo
- name: dependentes
  type: integer
  label: Dependentes
  question: Quantos dependentes você tem?
  required: true
  min: 0
- name: entrada
  type: time
  label: Horário de entrada
  question: A que horas começa o seu turno?
  required: true
- name: vale
  type: boolean
  label: Vale-transporte
  question: Quer receber vale-transporte?
  required: true
