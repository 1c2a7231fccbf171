id: pt_admissao_b
title: Admissão de funcionário do supermercado
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome completo
  question: Como você se chama?
  required: true
- name: matricula
  type: text
  label: Matrícula
  question: Qual é a matrícula que consta na sua carta de admissão?
  required: true
  pattern: SM\d{5}
- name: endereco
  type: text
  label: Endereço
  question: Qual é o seu endereço?
  required: true
- name: email
  type: email
  label: E-mail
  question: Qual é o seu e-mail?
  required: true
- name: inicio
  type: date
  label: Data de início
  question: Quando você começa?
  required: true
  tense: future
- name: salario
  type: money
  label: Salário mensal
  question: Qual foi o salário mensal combinado?
  required: true
  currency: BRL
- name: beneficios
  type: choices
  label: Benefícios
  question: Quais benefícios você quer?
  required: true
  choices:
  - value: transport
    label: Vale-transporte
  - value: meal
    label: Vale-refeição
  - value: health
    label: Plano de saúde
  - value: life
    label: Seguro de vida
