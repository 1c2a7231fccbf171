id: pt_safra9
title: Pesquisa de campo com produtores
language: pt
locale: pt-BR
fields:
- name: produtor
  type: name
  label: Produtor
  question: Qual é o nome do produtor ou da produtora?
  required: true
- name: municipio
  type: text
  label: Município
  question: Em que município fica a propriedade?
  required: true
- name: area
  type: number
  label: Área plantada
  question: Qual é a área plantada, em hectares?
  required: true
  min: 0
- name: culturas
  type: choices
  label: Culturas
  question: O que é plantado?
  required: true
  choices:
  - value: corn
    label: Milho
  - value: beans
    label: Feijão
  - value: soy
    label: Soja
  - value: coffee
    label: Café
  - value: cassava
    label: Mandioca
- name: irrigacao
  type: boolean
  label: Irrigação
  question: Usa irrigação?
  required: true
- name: colheita
  type: date
  label: Próxima colheita
  question: Quando começa a próxima colheita?
  required: true
  tense: future
- name: diaria
  type: money
  label: Valor da diária
  question: Quanto paga pela diária de um trabalhador?
  required: true
  currency: BRL
  min: 0
