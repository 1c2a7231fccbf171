id: pt_admissao_c
title: Admissão de funcionário
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome
  question: Como você se chama?
  required: true
- name: cpf
  type: text
  label: CPF
  question: Qual é o seu CPF, com pontos e traço?
  required: true
  pattern: \d{3}\.\d{3}\.\d{3}-\d{2}
- name: endereco
  type: text
  label: Endereço
  question: Qual é o seu endereço?
  required: true
- name: inicio
  type: date
  label: Data de início
  question: Quando você começa?
  required: true
  tense: future
- name: uniforme
  type: choice
  label: Tamanho do uniforme
  question: Qual é o tamanho do seu uniforme?
  required: true
  choices:
  - value: s
    label: Pequeno
  - value: m
    label: Médio
  - value: l
    label: Grande
- name: salario
  type: money
  label: Salário
  question: Qual foi o salário combinado?
  required: true
  currency: BRL
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
