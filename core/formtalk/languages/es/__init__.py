"""Spanish. Its catalogue and its words are model-translated."""

from formtalk.languages.habits import Habits
from formtalk.languages.patterns import word_set

TELLING = word_set("""
    ¿ ¡ el los las del y soy estoy tengo quiero quisiera necesito llamo hola gracias mi mis muy pero con una es fue
    hay ayer hoy manana buenos buenas dias tardes puedo usted hablo habla espanol ingles nombre correo telefono
    duele dolor yo al cuando donde entiendo ayuda
""")
"""Common words, without accents, that tell it from the other shipped languages."""

INSTRUCTION = (
    "por favor|(?:describ|escrib|elij|añad|sub|dig)a(?:nos)?|(?:indiqu|expliqu|especifiqu|marqu|cuént)e(?:nos)?"
    "|introduzca|ingrese|seleccione|confirme|adjunte|enumere|valore|describe|escribe|indica|explica|elige|selecciona"
)
"""How a label opens, in lower case, that tells the person what to do."""

CONJUNCTIONS = (("y", "h?[ií](?![aeo])", "e"), ("o", "h?[oó]|8", "u"))
"""A list's usual last link, the sound before which it changes, and what it becomes."""

HABITS = Habits(
    numbers="es",
    stemmer="spanish",
    accented_numbers=word_set("veintidós veintitrés veintiséis"),
    abbreviations=r"av|avda|sra|dra|dpto|depto|col|aprox|tel|núm|nro|pl|ctra",
    diminutives="it[oa]s?",
    particles=word_set("de del la las los i"),
    second_given_names=word_set("""
        alberto alejandra alejandro andres angel angeles antonio belen camila carlos carmen cristina david diego dolores
        eduardo elena enrique esteban eugenia felipe fernanda fernando francisco gabriel guadalupe ignacio ines isabel
        javier jesus jose laura lucia luis luisa luz manuel mar maria mario miguel pablo paula pedro pilar ramon rosa
        sebastian sofia teresa victoria
    """),
    family_names=2,
)
