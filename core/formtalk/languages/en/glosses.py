"""The English that bears on how another language's phrases are matched, once it has been put for them."""

from formtalk.languages.en.remarks.asides import INTERJECTIONS
from formtalk.languages.patterns import word_set

OPENERS = INTERJECTIONS | word_set("hi hello ok so please thanks")
"""After these, a sentence has yet to start."""
CLAUSE_OPENERS = word_set("and but because then yes ahead correct perfect")
CLOSERS = word_set("please thanks")
"""Before these, a clause has ended."""
PARTICLE = "de"
"""Stands for any small word inside a name."""
THE, AT, STREET = "the", "at", "street"
