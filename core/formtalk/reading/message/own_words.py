"""The words of a message in another language than English, before its glossary is applied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from text_to_num import find_numbers

from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.glossary import Glossary
from formtalk.reading.message.tokens import NumberWord, Token, as_typed

_UNIT_AND_DIGITS = re.compile(r"([hm])(\d\d)(?:min)?")
"""After a number: "14h30", "1m75"."""
_DRAWN_OUT = (re.compile(r"(\w*?(\w))\2+"), re.compile(r"(\w{2,3})\1+"))
_FIGURES = re.compile(r"\d+(?:[.,]\d+)*")
_NAME_WITH_AN_APOSTROPHE = re.compile(r"[DN]'[A-Z][a-z]")


@dataclass(frozen=True, slots=True)
class Word:
    typed: str
    plain: str
    start: int
    end: int
    is_address: bool = False
    number: str = ""
    """In digits, if it is one."""
    rank: str = ""
    """In digits, if it is an ordinal."""


def words_of(text: str, glossary: Glossary) -> list[Word]:
    """A number that is written in several words is one."""
    words, habits = list(_cut_up(text, glossary)), glossary.habits
    spelled = [NumberWord(_accented(word.plain, glossary)) for word in words]
    for found in reversed(find_numbers(spelled, habits.numbers, 0)) if habits.numbers else ():
        first, last = words[found.start], words[found.end - 1]
        if found.is_ordinal:
            words[found.start] = replace(first, rank=re.sub(r"\D", "", found.text) * (first is last))
        else:
            whole = first if first is last else Word(text[first.start : last.end], "", first.start, last.end)
            words[found.start : found.end] = [replace(whole, number=found.text)]
    return words


def is_unknown(word: Word, glossary: Glossary) -> bool:
    """So it may be a name."""
    is_a_word = word.plain.replace("'", "").isalpha() and not word.number
    return is_a_word and not glossary.knows(word.plain) and word.plain not in FUNCTION_WORDS


def _cut_up(text: str, glossary: Glossary) -> Iterator[Word]:
    previous = ""
    for token in as_typed(text):
        is_an_abbreviation = token.word == "." and re.fullmatch(glossary.habits.abbreviations, previous)
        parts, start = [] if is_an_abbreviation else _parts(token, previous, text, glossary), token.start
        for at, part in enumerate(parts, 1):
            end = token.end if at == len(parts) else start + len(part)
            number = part * bool(_FIGURES.fullmatch(part))
            yield Word(part, _undrawn(glossary.plain(part) or part, glossary), start, end, token.is_address, number)
            start = end
        previous = token.word


def _undrawn(plain: str, glossary: Glossary) -> str:
    """The "holaaa" and "sisi" of a chat are "hola" and "si"."""
    shorts = (found[1] for pattern in _DRAWN_OUT if (found := pattern.fullmatch(plain)))
    return plain if plain in glossary.root.words else next((one for one in shorts if one in glossary.cries), plain)


def _parts(token: Token, previous: str, text: str, glossary: Glossary) -> list[str]:
    typed = text[token.start : token.end]
    if typed in "ºª":
        return [typed]
    if previous.isdigit() and (unit := _UNIT_AND_DIGITS.fullmatch(token.word)):
        return [unit[1], unit[2]]
    if joined := re.fullmatch(rf"(?i)(\w+?)({glossary.habits.after_a_number})", typed):
        return [joined[1].lower(), joined[2].lower()]
    is_whole = token.is_address or _NAME_WITH_AN_APOSTROPHE.match(typed) or len(typed) != len(token.word)
    return [token.word] if is_whole else glossary.cut(token.word)


def _accented(plain: str, glossary: Glossary) -> str:
    for accented in glossary.habits.accented_numbers:
        plain = plain.replace(glossary.plain(accented), accented)
    return plain
