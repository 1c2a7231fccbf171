id: pt_voluntario9
title: Inscrição para mutirão voluntário
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome
  question: Que bom ter você aqui! Qual é o seu nome?
  required: true
- name: bairro
  type: text
  label: Bairro
  question: Em que bairro você mora?
  required: true
- name: atividades
  type: choices
  label: Atividades
  question: Em que você pode ajudar?
  required: true
  choices:
  - value: kitchen
    label: Cozinha
  - value: paint
    label: Pintura
  - value: clean
    label: Limpeza
  - value: garden
    label: Jardinagem
  - value: reception
    label: Recepção
- name: chegada
  type: time
  label: Horário de chegada
  question: A que horas você consegue chegar?
  required: true
- name: acompanhantes
  type: integer
  label: Acompanhantes
  question: Quantos acompanhantes vêm com você?
  required: true
  min: 0
  max: 20
