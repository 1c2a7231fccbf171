id: pt_dengue_c
title: Vistoria de campo contra a dengue
language: pt
locale: pt-BR
fields:
- name: agente
  type: name
  label: Agente
  question: Qual é o nome do agente?
  required: true
- name: bairro
  type: text
  label: Bairro
  question: Em que bairro foi a vistoria?
  required: true
- name: quadra
  type: text
  label: Código da quadra
  question: Qual é o código da quadra?
  required: true
  pattern: Q-\d{3}
- name: imoveis
  type: integer
  label: Imóveis visitados
  question: Quantos imóveis foram visitados?
  required: true
  min: 0
- name: criadouros
  type: choices
  label: Criadouros
  question: Quais criadouros foram encontrados?
  required: true
  choices:
  - value: tyres
    label: Pneus
  - value: pots
    label: Vasos
  - value: gutters
    label: Calhas
  - value: bottles
    label: Garrafas
  - value: tank
    label: Caixa d'água
- name: larvicida
  type: boolean
  label: Larvicida
  question: Foi aplicado larvicida?
  required: true
- name: observacoes
  type: long_text
  label: Observações
  question: Alguma observação?
  required: false
