id: pt_dengue9
title: Visita domiciliar de combate à dengue
language: pt
locale: pt-BR
fields:
- name: agente
  type: name
  label: Agente
  question: Qual é o nome do agente?
  required: true
- name: data
  type: date
  label: Data da visita
  question: Quando foi a visita?
  required: true
  tense: past
- name: endereco
  type: text
  label: Endereço do imóvel
  question: Qual é o endereço do imóvel?
  required: true
- name: imovel
  type: choice
  label: Tipo de imóvel
  question: Qual é o tipo de imóvel?
  required: true
  choices:
  - value: home
    label: Residência
  - value: shop
    label: Comércio
  - value: lot
    label: Terreno baldio
  - value: school
    label: Escola
- name: depositos
  type: choices
  label: Depósitos inspecionados
  question: Quais depósitos foram inspecionados?
  required: true
  choices:
  - value: tank
    label: Caixa d'água
  - value: tyres
    label: Pneus
  - value: pots
    label: Vasos
  - value: gutters
    label: Calhas
  - value: bottles
    label: Garrafas
- name: focos
  type: integer
  label: Focos encontrados
  question: Quantos focos você encontrou?
  required: true
  min: 0
  max: 200
- name: larvicida
  type: boolean
  label: Larvicida aplicado
  question: Aplicou larvicida?
  required: true
