"""Puts English for the phrases of another language, so that one set of rules reads them all.

Each token keeps its place in the message, so what is quoted and stored is always in the person's own words.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from text_to_num import find_numbers

from formtalk.languages.en import calendar, contacts, glosses
from formtalk.languages.en.vocabulary import PREPOSITIONS, SMALL_WORDS, TITLES
from formtalk.languages.glossary import Glossary, Node, Row
from formtalk.languages.patterns import unaccented
from formtalk.reading.message.tokens import NumberWord, Token, as_typed, spelled_out

_UNIT_AND_DIGITS = re.compile(r"([hm])(\d\d)(?:min)?")
"""After a number: "14h30", "1m75"."""
_FIGURES = re.compile(r"\d+(?:[.,]\d+)*")
_SHORTEST_PHONE, _SHORTEST_HEAD = 7, 3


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


@dataclass(frozen=True)
class _Match:
    row: Row
    english: str
    weight: tuple[int, ...]


def _within(digits: str, least: int, most: int, width: int = 1) -> str:
    return f"{int(digits):0{width}}" if digits.isdecimal() and len(digits) < 5 and least <= int(digits) <= most else ""


def _day_and_month(word: Word, glossary: Glossary) -> str:
    day, _, month = word.number.partition(".")
    return f"{day}th {calendar.MONTHS[int(month) - 1]}" if _within(day, 1, 31) and _within(month, 1, 12) else ""


_SLOTS: dict[str, Callable[[Word, Glossary], str]] = {
    "number": lambda word, _: word.number,
    "digits": lambda word, _: word.number * (word.number == word.typed),
    "day": lambda word, _: _within(word.number or word.rank, 1, 31),
    "year": lambda word, _: _within(word.number, 1800, 2200),
    "hour": lambda word, _: _within(word.number, 0, 24, len(word.number)),
    "minute": lambda word, _: _within(word.number, 0, 59, 2),
    "cents": lambda word, _: _within(word.number, 10, 99) or (word.typed * bool(re.fullmatch(r"0\d", word.typed))),
    "thousands": lambda word, _: word.typed * bool(re.fullmatch(r"[1-9]\d{0,2}", word.typed)),
    "hundreds": lambda word, _: word.typed * bool(re.fullmatch(r"\d{3}(?:,\d+)?", word.typed)),
    "time": lambda word, _: word.typed * bool(re.fullmatch(r"\d\d?[:.]\d\d", word.typed)),
    "dotted_day": _day_and_month,
    "month": lambda word, glossary: glossary.months.get(word.plain, ""),
    "weekday": lambda word, glossary: glossary.weekdays.get(word.plain, ""),
    "unknown": lambda word, glossary: word.plain * _is_unknown(word, glossary),
}
"""What each slot of a glossary's phrase takes, as the English writes it. Nothing, for a word that does not fit."""


def _is_unknown(word: Word, glossary: Glossary) -> bool:
    return word.plain.isalpha() and not word.number and not glossary.knows(word.plain)


class Glossing:
    def __init__(self, text: str, glossary: Glossary) -> None:
        self._text, self._glossary, self._habits = text, glossary, glossary.habits
        self._made: list[Token] = []

    @cached_property
    def words(self) -> list[Word]:
        """A number that is written in several words is one."""
        words = [word for token in as_typed(self._text) for word in self._cut(token)]
        spelled = [NumberWord(self._accented(word)) for word in words] if self._habits.numbers else []
        for found in reversed(find_numbers(spelled, self._habits.numbers, 0)) if spelled else ():
            first, last = words[found.start], words[found.end - 1]
            if found.is_ordinal:
                words[found.start] = replace(first, rank=re.sub(r"\D", "", found.text) * (first is last))
            else:
                whole = first if first is last else Word(self._text[first.start : last.end], "", first.start, last.end)
                words[found.start : found.end] = [replace(whole, number=found.text)]
        return words

    def tokens(self) -> list[Token]:
        at, waiting = 0, None
        while at < len(self.words):
            length, english = self._next(at)
            first, last = self.words[at], self.words[at + length - 1]
            start = first.start if waiting is None else waiting
            waiting = start if english == "" and first.plain[0].isalpha() else None  # a quote keeps a dropped word
            if english is not None:
                self._made += (Token(word, start, last.end, is_gloss=True) for word in english.split())
            elif first.is_address:
                self._made.append(Token(first.typed, start, last.end, is_address=True))
            else:
                self._made += spelled_out(unaccented(first.typed) or first.typed, start, last.end)
            at += length
        return self._made

    def _next(self, at: int) -> tuple[int, str | None]:
        """How many words come next as one phrase, and the English for it. None for a word that stays as it is."""
        word = self.words[at]
        if dialled := self._dialled.get(at):
            return 1, dialled
        match = None if at in self._inside_an_address else self._best(at)
        if match is None or len(match.row.pieces) == 1 or match.row.length < len(match.row.pieces):
            if length := self._particles(at):
                return length, glosses.PARTICLE
            if match and match.row.length == 1 and self._is_in_a_name(at, match.english):
                return 1, None
        if match:
            return match.row.length, match.english
        return 1, word.number if word.number not in ("", word.typed) else self._compound(word)

    def _cut(self, token: Token) -> Iterator[Word]:
        typed, start = self._text[token.start : token.end], token.start
        parts = [token.word]
        if (unit := _UNIT_AND_DIGITS.fullmatch(token.word)) and self._text[:start].rstrip(" ")[-1:].isdigit():
            parts = [unit[1], unit[2]]
        elif not token.is_address and not re.match(r"[A-Z]'[A-Z][a-z]", typed) and len(typed) == len(token.word):
            parts = self._glossary.cut(token.word)
        for at, part in enumerate(parts, 1):
            end = token.end if at == len(parts) else start + len(part)
            number = part * bool(_FIGURES.fullmatch(part))
            yield Word(part, self._glossary.plain(part) or part, start, end, token.is_address, number)
            start = end

    def _accented(self, word: Word) -> str:
        plain = word.plain
        for accented in self._habits.accented_numbers:
            plain = plain.replace(self._glossary.plain(accented), accented)
        return plain

    def _best(self, at: int, is_next: bool = False) -> _Match | None:
        """The longest phrase wins; then the one that is tied to its place; then the one with the same accents."""
        found = (one for one in self._matches(self._glossary.root, at, at, ()) if is_next or self._fits(one.row, at))
        return max(found, key=lambda one: one.weight, default=None)

    def _matches(self, node: Node, first: int, at: int, filled: tuple[str, ...]) -> Iterator[_Match]:
        for row in node.rows:
            pairs = [(p, w.typed) for p, w in zip(row.pieces, self.words[first:at], strict=True) if p[0] != "{"]
            same, bare = sum(p == typed for p, typed in pairs), sum(p.isascii() for p, _ in pairs)
            weight = (at - first, bool(row.opens) + row.closes, row.opens == "^", len(pairs), same, bare)
            yield _Match(row, row.english.format("", *filled), weight)
        if at < len(self.words):
            word = self.words[at]
            if word.plain in node.words:
                yield from self._matches(node.words[word.plain], first, at + 1, filled)
            for slot, inner in node.slots.items():
                if value := _SLOTS[slot](word, self._glossary):
                    yield from self._matches(inner, first, at + 1, (*filled, value))

    def _fits(self, row: Row, at: int) -> bool:
        return (not row.opens or self._opens(row.opens)) and (not row.closes or self._closes(at + len(row.pieces)))

    def _opens(self, anchor: str) -> bool:
        for token in reversed(self._made[-8:]):
            if token.word in ".!?\n" or (
                anchor == "<" and (token.word in glosses.CLAUSE_OPENERS or token.word in ",;:(-")
            ):
                return True
            if token.word not in glosses.OPENERS and token.word[0].isalnum():
                return False
        return True

    def _closes(self, at: int) -> bool:
        if at >= len(self.words) or not self.words[at].typed[0].isalnum():
            return True
        following = self._best(at, is_next=True)
        return following is not None and following.english in glosses.CLOSERS

    def _is_capitalised(self, at: int) -> bool:
        return self._text[self.words[at].start].isupper() and not self._text.isupper()

    def _may_be_a_name(self, at: int) -> bool:
        return 0 <= at < len(self.words) and _is_unknown(self.words[at], self._glossary)

    def _particles(self, at: int) -> int:
        """The "de la" of "Ana de la Cruz" is part of her name."""
        end = at
        while end < min(at + 2, len(self.words)) and self.words[end].plain in self._habits.particles:
            end += 1
        if not 0 < at < end < len(self.words):
            return 0
        unknown = [self._may_be_a_name(at - 1), self._may_be_a_name(end)]
        is_titled = self._is_capitalised(at - 1) and self._is_capitalised(end) and not self._habits.capitalises_nouns
        is_apart = self._made[-1].word in SMALL_WORDS if self._made else True
        return (end - at) * (all(unknown) or (any(unknown) and is_titled and not is_apart))

    def _is_in_a_name(self, at: int, english: str) -> bool:
        """The month of "Julio Ortega", the noun of "Ana Dias" and the article of "La Paz"."""
        before = self._made[-1].word if self._made else ""
        if english in calendar.MONTHS:
            is_a_date = before in PREPOSITIONS or before[:1].isdigit()
            return not is_a_date and (self._may_be_a_name(at + 1) or self._is_a_surname(at))
        if english == glosses.THE and not self._habits.capitalises_nouns:
            return self._is_capitalised(at) and self._may_be_a_name(at + 1) and self._is_capitalised(at + 1)
        is_a_day = english in calendar.WEEKDAYS or english in calendar.NAMED_DAYS
        return self._is_a_surname(at) and not is_a_day and english not in TITLES and len(self.words[at].plain) > 2

    def _is_a_surname(self, at: int) -> bool:
        follows = at > 0 and self._is_capitalised(at - 1) and self._may_be_a_name(at - 1)
        return self._is_capitalised(at) and (follows or (bool(self._made) and self._made[-1].word == glosses.PARTICLE))

    def _compound(self, word: Word) -> str | None:
        for ending, english in self._habits.endings.items():
            head = word.plain.removesuffix(ending)
            if head != word.plain and len(head) >= _SHORTEST_HEAD and not word.is_address:
                known = (self._glossary.root.words.get(one) for one in (head, head[:-1]))
                rows = [row for node in known if node for row in node.rows if not (row.opens or row.closes)]
                return f"{rows[0].english if rows else head} {english}"
        return None

    @cached_property
    def _inside_an_address(self) -> set[int]:
        """The words of a spoken email address, which only look like words of the language."""
        signs: dict[int, _Match] = {}
        for at in range(len(self.words)):
            if (match := self._best(at, is_next=True)) and match.english in (*contacts.SIGNS, "@"):
                signs |= {at: match} if match.english != glosses.AT else {}
        if not any(match.english == "@" for match in signs.values()):
            return set()
        own = {one for at, match in signs.items() for one in range(at, at + match.row.length)}
        return {one for at in own for one in (at - 1, at + 1)} - own

    @cached_property
    def _dialled(self) -> dict[int, str]:
        """A phone number that is spoken in groups, digit by digit."""
        found: dict[int, str] = {}
        run: list[int] = []
        names = {digit: name for name, digit in reversed(contacts.DIGITS.items())}
        for at, word in enumerate([*self.words, Word("", "", 0, 0)]):
            if word.number.isdecimal() and word.number != word.typed:
                run.append(at)
            elif word.typed != ",":
                if len(run) > 2 and sum(len(self.words[one].number) for one in run) >= _SHORTEST_PHONE:
                    found |= {one: " ".join(map(names.__getitem__, self.words[one].number)) for one in run}
                run = []
        return found
