"""Portuguese. Its catalogue and its words are model-translated."""

from formtalk.languages.habits import Habits
from formtalk.languages.patterns import word_set

TELLING = word_set("""
    eu sou estou tenho quero gostaria preciso chamo ola oi obrigado obrigada meu minha muito com uma um nao sim foi
    ontem hoje amanha bom boa voce falo fala portugues nome telefone em dor ao quando onde ajuda
""")
"""Common words, without accents, that tell it from the other shipped languages."""

INSTRUCTION = "por favor|descreva|escreva|informe|indique|explique|digite|selecione|escolha|confirme|anexe|conte|avalie"
"""How a label opens, in lower case, that tells the person what to do."""

HABITS = Habits(
    numbers="pt",
    stemmer="portuguese",
    accented_numbers=word_set("vírgula milhão milhões sétimo décimo"),
    hours_as_written=range(6, 13),
    spoken_digits={"meia": "6"},
    abbreviations=r"av|sra|dra|apto|tel|cel|aprox",
    diminutives="z?inh[oa]s?",
    particles=word_set("de da do das dos"),
    second_given_names=word_set("""
        alberto alice antonio aparecida augusto beatriz carlos carolina cecilia clara claudia cristina eduarda eduardo
        felipe fernanda fernando gabriel guilherme helena henrique joao jose julia luis luisa luiz luiza lucia maria
        miguel paula paulo pedro roberto victor vitor vitoria
    """),
    family_names=2,
)
