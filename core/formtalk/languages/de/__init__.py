"""German. Its catalogue and its words are model-translated."""

from formtalk.languages.patterns import word_set

TELLING = word_set("""
    ich bin ist und der nicht mein meine ein eine mit habe heisse heiße danke bitte guten mochte moechte fur auf wir
    sie heute gestern morgen deutsch spreche verstehe kein keine mir zu ja nein hallo brauche kann
""")
"""Common words, without accents, that tell it from the other shipped languages."""

INSTRUCTION = r"bitte|(?!haben|waren|können|möchten|wollen|hatten|wurden|werden)\w+en sie"
"""How a label opens, in lower case, that tells the person what to do."""
