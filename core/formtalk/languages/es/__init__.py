"""Spanish. Its catalogue and its words are model-translated."""

from formtalk.languages.patterns import word_set

TELLING = word_set("""
    ¿ ¡ el los las del y soy estoy tengo quiero quisiera necesito llamo hola gracias mi mis muy pero con una es fue
    hay ayer hoy manana buenos buenas dias tardes puedo usted hablo habla espanol ingles nombre correo telefono
    duele dolor yo al cuando donde entiendo ayuda
""")
"""Common words, without accents, that tell it from the other shipped languages."""
