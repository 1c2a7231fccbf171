"""Portuguese. Its catalogue and its words are model-translated."""

from formtalk.languages.patterns import word_set

TELLING = word_set("""
    eu sou estou tenho quero gostaria preciso chamo ola oi obrigado obrigada meu minha muito com uma um nao sim foi
    ontem hoje amanha bom boa voce falo fala portugues nome telefone em dor ao quando onde ajuda
""")
"""Common words, without accents, that tell it from the other shipped languages."""

INSTRUCTION = "por favor|descreva|escreva|informe|indique|explique|digite|selecione|escolha|confirme|anexe|conte|avalie"
"""How a label opens, in lower case, that tells the person what to do."""
