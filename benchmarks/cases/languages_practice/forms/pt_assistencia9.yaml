id: pt_assistencia9
title: Chamado de assistência técnica
language: pt
locale: pt-BR
fields:
- name: cliente
  type: name
  label: Nome
  question: Qual é o seu nome?
  required: true
- name: aparelho
  type: choice
  label: Aparelho
  question: Qual aparelho está com defeito?
  required: true
  choices:
  - value: fridge
    label: Geladeira
  - value: stove
    label: Fogão
  - value: washer
    label: Máquina de lavar
  - value: microwave
    label: Micro-ondas
  - value: ac
    label: Ar-condicionado
- name: marca
  type: text
  label: Marca
  question: Qual é a marca?
  required: true
- name: defeito
  type: long_text
  label: Defeito
  question: O que está acontecendo com ele?
  required: true
- name: garantia
  type: boolean
  label: Na garantia
  question: Ainda está na garantia?
  required: true
- name: cep
  type: text
  label: CEP
  question: Qual é o seu CEP?
  required: true
  pattern: \d{5}-?\d{3}
- name: telefone
  type: phone
  label: Telefone
  question: Qual é o melhor telefone para falar com você?
  required: true
