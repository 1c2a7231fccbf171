id: pt_entregador4
title: Admissão de entregador
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome
  required: true
- name: celular
  type: phone
  label: Celular
  question: Qual é o seu celular com DDD?
  required: true
- name: endereco
  type: text
  label: Endereço
  required: true
- name: veiculo
  type: choice
  label: Veículo
  question: Com qual veículo você vai trabalhar?
  required: true
  choices:
  - value: moto
    label: Moto
  - value: bicicleta
    label: Bicicleta
  - value: carro
    label: Carro
  - value: van
    label: Van
- name: turnos
  type: choices
  label: Turnos disponíveis
  required: true
  choices:
  - value: manha
    label: Manhã
  - value: tarde
    label: Tarde
  - value: noite
    label: Noite
  - value: madrugada
    label: Madrugada
- name: inicio
  type: date
  label: Data de início
  question: Quando você pode começar?
  required: true
  tense: future
- name: mei
  type: boolean
  label: Possui MEI
  required: true
- name: email
  type: email
  label: E-mail
  required: true
