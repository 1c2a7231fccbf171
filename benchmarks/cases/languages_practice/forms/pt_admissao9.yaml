id: pt_admissao9
title: Admissão de funcionário
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome completo
  question: Boas-vindas! Qual é o seu nome completo?
  required: true
- name: email
  type: email
  label: E-mail pessoal
  question: Qual é o seu e-mail pessoal?
  required: true
- name: endereco
  type: text
  label: Endereço
  question: Qual é o seu endereço?
  required: true
- name: setor
  type: choice
  label: Setor
  question: Em qual setor você vai trabalhar?
  required: true
  choices:
  - value: finance
    label: Financeiro
  - value: sales
    label: Vendas
  - value: logistics
    label: Logística
  - value: hr
    label: Recursos Humanos
  - value: it
    label: Tecnologia
- name: inicio
  type: date
  label: Data de início
  question: Quando você começa?
  required: true
  tense: future
- name: salario
  type: money
  label: Salário
  question: Qual foi o salário mensal combinado?
  required: true
  currency: BRL
  min: 0
- name: vale_transporte
  type: boolean
  label: Vale-transporte
  question: Você quer vale-transporte?
  required: true
