id: pt_pesquisa3
title: Pesquisa de satisfação do supermercado
language: pt
locale: pt-BR
fields:
- name: loja
  type: text
  label: Bairro da loja
  question: Em que bairro fica a loja onde você comprou?
  required: true
- name: data
  type: date
  label: Data da compra
  question: Quando foi a sua compra?
  required: true
  tense: past
- name: gasto
  type: money
  label: Valor da compra
  question: Quanto você gastou?
  required: true
  currency: BRL
- name: atendimento
  type: choice
  label: Atendimento
  question: Como foi o atendimento?
  required: true
  choices:
  - value: great
    label: Ótimo
  - value: good
    label: Bom
  - value: fair
    label: Regular
  - value: bad
    label: Ruim
- name: nota
  type: integer
  label: Nota
  question: De 0 a 10, que nota você dá para a loja?
  required: true
  min: 0
  max: 10
- name: recomenda
  type: boolean
  label: Recomendaria
  question: Você nos recomendaria a um amigo?
  required: true
- name: melhoria
  type: long_text
  label: O que melhorar
  question: O que podemos melhorar?
  required: true
- name: email
  type: email
  label: E-mail
  question: Quer deixar um e-mail para receber um cupom?
  required: false
