id: pt_pediatria9
title: Pré-atendimento pediátrico
language: pt
locale: pt-BR
fields:
- name: crianca
  type: name
  label: Nome da criança
  question: Qual é o nome da criança?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a data de nascimento da criança?
  required: true
  tense: past
- name: sintomas
  type: choices
  label: Sintomas
  question: Quais são os sintomas?
  required: true
  choices:
  - value: fever
    label: Febre
  - value: cough
    label: Tosse
  - value: vomit
    label: Vômito
  - value: diarrhea
    label: Diarreia
  - value: runny
    label: Coriza
  - value: ear
    label: Dor de ouvido
- name: temperatura
  type: number
  label: Temperatura
  question: Qual foi a última temperatura medida, em graus?
  required: true
  min: 33
  max: 43
- name: vacinas
  type: boolean
  label: Vacinas em dia
  question: As vacinas estão em dia?
  required: true
- name: responsavel
  type: name
  label: Responsável
  question: Qual é o nome do responsável?
  required: true
- name: telefone
  type: phone
  label: Telefone
  question: Qual é o telefone para contato?
  required: true
