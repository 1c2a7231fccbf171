id: pt_dentista9
title: Cadastro na clínica odontológica
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome
  question: Como você se chama?
  required: true
- name: cpf
  type: text
  label: CPF
  question: Qual é o seu CPF? (000.000.000-00)
  required: true
  pattern: \d{3}\.?\d{3}\.?\d{3}-?\d{2}
- name: queixas
  type: choices
  label: Queixas
  question: O que está incomodando? Pode escolher mais de uma opção.
  required: true
  choices:
  - value: pain
    label: Dor de dente
  - value: sensitivity
    label: Sensibilidade
  - value: bleeding
    label: Sangramento
  - value: breath
    label: Mau hálito
  - value: broken
    label: Dente quebrado
- name: convenio
  type: boolean
  label: Convênio
  question: Você tem convênio odontológico?
  required: true
- name: dia
  type: date
  label: Dia da consulta
  question: Para que dia quer marcar?
  required: true
  tense: future
- name: horario
  type: time
  label: Horário
  question: Em que horário?
  required: true
