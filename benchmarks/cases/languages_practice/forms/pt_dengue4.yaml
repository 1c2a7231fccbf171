id: pt_dengue4
title: Vistoria de campo contra a dengue
language: pt
locale: pt-BR
fields:
- name: agente
  type: name
  label: Nome do agente
  required: true
- name: bairro
  type: text
  label: Bairro
  question: Em qual bairro fica o imóvel?
  required: true
- name: imovel
  type: choice
  label: Tipo de imóvel
  required: true
  choices:
  - value: casa
    label: Casa
  - value: apartamento
    label: Apartamento
  - value: comercio
    label: Comércio
  - value: terreno
    label: Terreno baldio
- name: depositos
  type: choices
  label: Depósitos encontrados
  question: Quais depósitos com água você encontrou?
  required: true
  choices:
  - value: pneu
    label: Pneu
  - value: vaso
    label: Vaso de planta
  - value: caixa
    label: Caixa d'água
  - value: garrafa
    label: Garrafa
  - value: calha
    label: Calha
- name: focos
  type: integer
  label: Número de focos
  required: true
  min: 0
- name: larvicida
  type: boolean
  label: Larvicida aplicado
  question: Foi aplicado larvicida?
  required: true
- name: observacoes
  type: long_text
  label: Observações
  required: false
