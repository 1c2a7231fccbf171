id: pt_exame2
title: Agendamento de exames
language: pt
locale: pt-BR
fields:
- name: nome
  type: name
  label: Nome completo
  question: Qual é o seu nome completo?
  required: true
- name: nascimento
  type: date
  label: Data de nascimento
  question: Qual é a sua data de nascimento?
  required: true
  tense: past
- name: exames
  type: choices
  label: Exames
  question: Quais exames você vai fazer?
  required: true
  choices:
  - value: blood
    label: Sangue
  - value: urine
    label: Urina
  - value: ultrasound
    label: Ultrassom
  - value: xray
    label: Raio-X
- name: convenio
  type: boolean
  label: Convênio
  question: Você tem convênio?
  required: true
- name: dia
  type: date
  label: Dia do exame
  question: Para que dia quer agendar?
  required: true
  tense: future
- name: horario
  type: time
  label: Horário
  question: Em que horário?
  required: true
- name: celular
  type: phone
  label: Celular
  question: Qual é o seu celular com DDD?
  required: true
- name: obs
  type: long_text
  label: Observações
  question: Alguma observação?
  required: false
