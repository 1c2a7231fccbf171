"""English."""

from formtalk.languages.patterns import word_set

TELLING = word_set("""
    the and is are was were my i you it with have has of to this that what for not please thanks yes hello
""")
"""Common words, without accents, that tell it from the other shipped languages."""
