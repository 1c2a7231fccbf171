"""French. Its catalogue and its words are model-translated."""

from formtalk.languages.habits import Habits
from formtalk.languages.patterns import word_set

TELLING = word_set("""
    je j suis est et le les une du avec pour pas mon ma mes bonjour merci appelle voudrais veux ai vous oui dans sur
    hier demain aujourd francais parle anglais comprends plait nous il elle c qu
""")
"""Common words, without accents, that tell it from the other shipped languages."""

INSTRUCTION = r"merci de|dites|(?!avez|nez|rez|chez|assez)\w+ez(?!-vous)"
"""How a label opens, in lower case, that tells the person what to do."""

HABITS = Habits(
    numbers="fr",
    stemmer="french",
    accented_numbers=word_set("zéro ième"),
    elided=word_set("c d j l m n s t qu jusqu lorsqu puisqu quelqu"),
    hours_as_written=range(6, 13),
    abbreviations=r"av|bd|mme|tél|env|appt",
    feminines={"euse": "eur", "trice": "teur", "ve": "f", "e": ""},
    denies_after_verbs=True,
    particles=word_set("de du des la le d'"),
    second_given_names=word_set("baptiste claude francois laure luc marc michel philippe sophie yves"),
)
