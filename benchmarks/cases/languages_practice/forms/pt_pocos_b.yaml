id: pt_pocos_b
title: Levantamento de poços rurais
language: pt
locale: pt-BR
fields:
- name: codigo
  type: text
  label: Código do poço
  question: Qual é o código do poço?
  required: true
  pattern: PC-\d{3}
- name: comunidade
  type: text
  label: Comunidade
  question: Em qual comunidade ele fica?
  required: true
- name: profundidade
  type: number
  label: Profundidade
  question: Qual é a profundidade, em metros?
  required: true
  unit: m
- name: familias
  type: integer
  label: Famílias atendidas
  question: Quantas famílias usam o poço?
  required: true
  min: 0
- name: usos
  type: choices
  label: Usos da água
  question: Para que a água é usada?
  required: true
  choices:
  - value: drinking
    label: Beber
  - value: cooking
    label: Cozinhar
  - value: irrigation
    label: Irrigação
  - value: animals
    label: Animais
- name: bomba
  type: boolean
  label: Bomba funcionando
  question: A bomba está funcionando?
  required: true
- name: observacoes
  type: long_text
  label: Observações
  question: Alguma observação?
  required: false
