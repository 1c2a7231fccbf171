"""German. Its catalogue and its words are model-translated."""

from formtalk.languages.habits import Habits
from formtalk.languages.patterns import word_set

TELLING = word_set("""
    ich bin ist und der nicht mein meine ein eine mit habe heisse heiße danke bitte guten mochte moechte fur auf wir
    sie heute gestern morgen deutsch spreche verstehe kein keine mir zu ja nein hallo brauche kann
""")
"""Common words, without accents, that tell it from the other shipped languages."""

INSTRUCTION = r"bitte|(?!haben|waren|können|möchten|wollen|hatten|wurden|werden)\w+en sie"
"""How a label opens, in lower case, that tells the person what to do."""

HABITS = Habits(
    numbers="de",
    stemmer="german",
    accented_numbers=word_set("fünf zwölf"),
    same_letters={"ae": "a", "oe": "o", "ue": "u"},
    endings={
        "nummer": "number",
        "datum": "date",
        "adresse": "address",
        "name": "name",
        "beschreibung": "description",
        "anzahl": "count",
        "zahl": "count",
        "kosten": "cost",
        "betrag": "amount",
        "termin": "date",
        "beginn": "start",
        "grund": "reason",
        "uhrzeit": "time",
    },
    capitalises_nouns=True,
    puts_verbs_last=True,
    hours_as_written=range(6, 13),
    abbreviations=r"\w*str|ca|bzw|nr|tel|geb|evtl|std",
    feminines={"in": ""},
    denies_after_verbs=True,
    participles=r"[a-z]{0,5}ge[a-z]{3,}(?:t|en)|[a-z]{3,}iert",
    streets=r"(?i)str(?:\.|a(?:ß|ss)e)|weg|platz|allee|gasse|ring|damm|ufer|chaussee",
    after_a_number="einhalb",
    particles=word_set("von van der den"),
)
