id: pt_uniforme9
title: 'Integração: crachá e uniforme'
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome no crachá
  question: Que nome deve aparecer no crachá?
  required: true
- name: matricula
  type: text
  label: Matrícula
  question: 'Qual é a sua matrícula? (ex.: MT-12345)'
  required: true
  pattern: MT-\d{5}
- name: turno
  type: choice
  label: Turno
  question: Qual é o seu turno?
  required: true
  choices:
  - value: morning
    label: Manhã
  - value: afternoon
    label: Tarde
  - value: night
    label: Noite
- name: camisa
  type: choice
  label: Tamanho da camisa
  question: Qual é o tamanho da camisa?
  required: true
  choices:
  - value: s
    label: P
  - value: m
    label: M
  - value: l
    label: G
  - value: xl
    label: GG
- name: calcado
  type: integer
  label: Número do calçado
  question: Quanto você calça?
  required: true
  min: 30
  max: 50
- name: epis
  type: choices
  label: Equipamentos de proteção
  question: Quais equipamentos você precisa retirar?
  required: true
  choices:
  - value: helmet
    label: Capacete
  - value: gloves
    label: Luvas
  - value: goggles
    label: Óculos
  - value: ear
    label: Protetor auricular
  - value: vest
    label: Colete
- name: apelido
  type: text
  label: Apelido
  question: Tem algum apelido que a equipe pode usar?
  required: false
