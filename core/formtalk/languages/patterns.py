"""How a language's words are written down for the reader.

A phrase is written as `Utterance` gives it: in lower case, contractions spelled out, and one space between tokens,
punctuation included.
"""

import re
import unicodedata
from collections.abc import Iterable


def unaccented(text: str) -> str:
    return "".join(mark for mark in unicodedata.normalize("NFD", text) if not "\u0300" <= mark <= "\u036f")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def any_of(spellings: Iterable[str]) -> str:
    """Alternatives for a pattern, the longest first."""
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


def phrases(*alternatives: str) -> re.Pattern[str]:
    """Matches whole tokens only."""
    return re.compile(rf"(?<!\S)(?:{'|'.join(alternatives)})(?!\S)")


def ending(*alternatives: str) -> re.Pattern[str]:
    """For a search in the words that lead up to something."""
    return re.compile(rf"(?<!\S)(?:{'|'.join(alternatives)})$")


def table(*rows: str) -> dict[str, str]:
    """From rows such as "meaning: one spelling, another"."""
    pairs = (row.split(": ") for row in rows)
    return {spelling: meaning for meaning, spellings in pairs for spelling in spellings.split(", ")}
