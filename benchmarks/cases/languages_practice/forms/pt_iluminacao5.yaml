id: pt_iluminacao5
title: Reparo de iluminação pública
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome completo
  question: Qual é o seu nome completo?
  required: true
- name: endereco
  type: text
  label: Endereço
  question: Em que endereço fica o poste?
  required: true
- name: problema
  type: choice
  label: Problema
  question: Qual é o problema?
  required: true
  choices:
  - value: 'off'
    label: Lâmpada apagada
  - value: flicker
    label: Lâmpada piscando
  - value: damaged
    label: Poste danificado
  - value: wires
    label: Fio solto
- name: desde
  type: date
  label: Data em que notou
  question: Quando você notou o problema?
  required: true
  tense: past
- name: descricao
  type: long_text
  label: Descrição
  question: Descreva a situação, por favor.
  required: true
- name: risco
  type: boolean
  label: Risco para pedestres
  question: Há risco para quem passa?
  required: true
- name: email
  type: email
  label: E-mail
  question: Quer deixar um e-mail para acompanhar o pedido?
  required: false
