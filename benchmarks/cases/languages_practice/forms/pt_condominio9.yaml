id: pt_condominio9
title: Livro de ocorrências do condomínio
language: pt
locale: pt-BR
fields:
- name: morador
  type: name
  label: Morador
  question: Qual é o seu nome?
  required: true
- name: apartamento
  type: integer
  label: Apartamento
  question: Qual é o número do seu apartamento?
  required: true
  min: 1
  max: 3000
- name: assunto
  type: choice
  label: Assunto
  question: Qual é o assunto?
  required: true
  choices:
  - value: noise
    label: Barulho
  - value: leak
    label: Vazamento
  - value: lift
    label: Elevador
  - value: garage
    label: Garagem
  - value: rubbish
    label: Lixo
- name: data
  type: date
  label: Data
  question: Em que dia foi?
  required: true
  tense: past
- name: hora
  type: time
  label: Horário
  question: Em que horário?
  required: true
- name: detalhes
  type: long_text
  label: Detalhes
  question: Descreva a ocorrência.
  required: true
- name: retorno
  type: boolean
  label: Retorno do síndico
  question: Quer que o síndico entre em contato?
  required: true
