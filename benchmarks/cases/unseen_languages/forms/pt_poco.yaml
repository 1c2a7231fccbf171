id: pt_poco
title: Vistoria de poço comunitário
language: pt
locale: pt-BR
fields:
- name: agente
  type: name
  label: Agente
  question: Quem fez a vistoria?
  required: true
- name: municipio
  type: text
  label: Município
  question: Em que município fica o poço?
  required: true
- name: visit_date
  type: date
  label: Data da vistoria
  question: Quando foi a vistoria?
  required: true
  tense: past
- name: familias
  type: integer
  label: Famílias atendidas
  question: Quantas famílias usam o poço?
  required: true
- name: bomba
  type: boolean
  label: Bomba funcionando
  question: A bomba está funcionando?
  required: true
- name: custo
  type: money
  label: Custo da manutenção
  question: Qual é o custo estimado da manutenção?
  required: true
  currency: BRL
- name: observacoes
  type: long_text
  label: Estado do poço
  question: Descreva o estado do poço.
  required: true
