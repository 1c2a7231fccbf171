"""A document's text as lines, in the one spelling that the finders work on."""

import unicodedata
from collections.abc import Iterable

import regex

from formtalk.languages.patterns import unaccented
from formtalk.text import shortened, storable

_LONGEST_LINE, _LONGEST_QUOTE = 500, 120
_SPACED_OUT = regex.compile(r"\b\p{Lu}(?: \p{Lu}){3,}\b")


def lines_of(text: str) -> list[str]:
    """A tab stands between the columns of a line."""
    text = regex.sub(r"\p{Cf}", "", storable(unicodedata.normalize("NFKC", text).replace("\r", "\n")))
    text = _SPACED_OUT.sub(lambda found: found[0].replace(" ", ""), text.replace("−", "-"))
    lines = (regex.sub(r" *(?:\t|   )\s*", "\t", line[:_LONGEST_LINE].strip()) for line in text.split("\n"))
    return [regex.sub(" +", " ", line) for line in lines if line]


def plain(text: str) -> str:
    """In lower case and without accents, and of the same length, so that places carry over."""
    return "".join((unaccented(mark.lower()) or " ")[0] for mark in text)


def words_in(text: str) -> list[str]:
    return regex.findall(r"\p{L}+", plain(text))


def as_quote(*lines: str) -> str:
    return shortened(regex.sub(r"[._*=-]{3,}", " ", " ".join(lines)), _LONGEST_QUOTE)


def has_phrase(text: str, phrases: Iterable[str]) -> bool:
    spelled = f" {' '.join(words_in(text))} "
    return any(f" {phrase} " in spelled for phrase in phrases)
