id: pt_frete_c
title: Cotação de frete
language: pt
locale: pt-BR
fields:
- name: empresa
  type: text
  label: Empresa
  question: Qual é o nome da empresa?
  required: true
- name: cep
  type: text
  label: CEP de coleta
  question: Qual é o CEP de coleta?
  required: true
  pattern: \d{5}-\d{3}
- name: destino
  type: text
  label: Cidade de destino
  question: Para qual cidade vai a carga?
  required: true
- name: volumes
  type: integer
  label: Volumes
  question: Quantos volumes são?
  required: true
  min: 1
- name: nota
  type: money
  label: Valor da nota
  question: Qual é o valor da nota fiscal?
  required: true
  currency: BRL
- name: coleta
  type: date
  label: Data da coleta
  question: Quando podemos coletar?
  required: true
  tense: future
- name: telefone
  type: phone
  label: Telefone
  question: Qual é o telefone para contato?
  required: false
