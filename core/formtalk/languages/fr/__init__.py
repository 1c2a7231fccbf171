"""French. Its catalogue and its words are model-translated."""

from formtalk.languages.patterns import word_set

TELLING = word_set("""
    je j suis est et le les une du avec pour pas mon ma mes bonjour merci appelle voudrais veux ai vous oui dans sur
    hier demain aujourd francais parle anglais comprends plait nous il elle c qu
""")
"""Common words, without accents, that tell it from the other shipped languages."""

INSTRUCTION = r"merci de|dites|(?!avez|nez|rez|chez|assez)\w+ez(?!-vous)"
"""How a label opens, in lower case, that tells the person what to do."""
