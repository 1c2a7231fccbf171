"""Puts English for the phrases of another language, so that one set of rules reads them all.

Each token keeps its place in the message, so what is quoted and stored is always in the person's own words.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from formtalk.languages.en import calendar, contacts, glosses
from formtalk.languages.en.vocabulary import NO
from formtalk.languages.glossary import Glossary, Node, Row
from formtalk.languages.patterns import unaccented
from formtalk.reading.message.own_names import NamesAmong
from formtalk.reading.message.own_words import Word, is_unknown, words_of
from formtalk.reading.message.tokens import Token, spelled_out

_SHORTEST_PHONE, _SHORTEST_HEAD = 7, 3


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


SLOTS: dict[str, Callable[[Word, Glossary], str]] = {
    "number": lambda word, _: word.number,
    "digits": lambda word, _: word.typed * word.typed.isdecimal(),
    "day": lambda word, _: _within(word.number or word.rank, 1, 31),
    "year": lambda word, _: _within(word.number, 1800, 2200),
    "hour": lambda word, _: _within(word.number, 0, 24, len(word.number)),
    "minute": lambda word, _: _within(word.number, 0, 59, 2),
    "cents": lambda word, _: _within(word.number, 10, 99) or (word.typed * bool(re.fullmatch(r"0\d", word.typed))),
    "thousands": lambda word, _: word.typed * bool(re.fullmatch(r"[1-9]\d{0,2}", word.typed)),
    "hundreds": lambda word, _: word.typed * bool(re.fullmatch(r"\d{3}(?:,\d+)?", word.typed)),
    "millions": lambda word, _: word.number[:-6] * (word.number.isdecimal() and word.number.endswith("000000")),
    "time": lambda word, _: word.typed * bool(re.fullmatch(r"\d\d?[:.]\d\d", word.typed)),
    "dotted_day": _day_and_month,
    "month": lambda word, glossary: glossary.months.get(word.plain, ""),
    "weekday": lambda word, glossary: glossary.weekdays.get(word.plain, ""),
    "unknown": lambda word, glossary: word.plain * is_unknown(word, glossary),
}
"""What each slot of a glossary's phrase takes, as the English writes it. Nothing, for a word that does not fit."""


class Glossing:
    def __init__(self, text: str, glossary: Glossary, has_names: bool = True) -> None:
        self._has_names = has_names
        self._text, self._glossary, self._habits = text, glossary, glossary.habits
        self.words = words_of(text, glossary)
        self._made: list[Token] = []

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
        if at in self._in_names:
            return 1, glosses.PARTICLE if self._in_names[at] else None
        match = None if at in self._inside_an_address else self._best(at)
        if match:
            return match.row.length, match.english
        if word.rank:
            return 1, f"{word.rank}th"
        return 1, word.number if word.number not in ("", word.typed) else self._compound(word)

    def _best(self, at: int, anywhere: bool = False) -> _Match | None:
        """The longest phrase wins; then the one that is tied to its place; then the one with the same accents."""
        found = self._matches(self._glossary.root, at, at, ())
        found = (
            one for one in found if (not (one.row.opens or one.row.closes) if anywhere else self._fits(one.row, at))
        )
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
                if value := SLOTS[slot](word, self._glossary):
                    yield from self._matches(inner, first, at + 1, (*filled, value))

    def _fits(self, row: Row, at: int) -> bool:
        if not self._in_names.keys().isdisjoint(range(at, at + row.length)):
            return False
        word = self.words[at]
        if word.number and row.pieces[0].isalpha() and unaccented(row.pieces[0]) != unaccented(word.typed):
            return False  # "neun" is not "neuen"
        return (not row.opens or self._opens(row.opens)) and (not row.closes or self._closes(at + len(row.pieces)))

    def _opens(self, anchor: str) -> bool:
        for token in reversed(self._made[-8:]):
            if token.word in ".!?\n" or (
                anchor == "<" and (token.word in glosses.CLAUSE_OPENERS or token.word in ",;:(-")
            ):
                return True
            if anchor == "<" and token.word == NO and self._habits.denies_after_verbs:
                return True  # "non c'est la première fois"
            if token.word not in glosses.OPENERS and token.word[0].isalnum():
                return False
        return True

    def _closes(self, at: int) -> bool:
        if at >= len(self.words) or not self.words[at].typed[0].isalnum():
            return True
        following = self._best(at, anywhere=True)
        return following is not None and following.english in glosses.CLOSERS

    @cached_property
    def _in_names(self) -> dict[int, bool]:
        if not self._has_names:
            return {}
        alone = [self._best(at, anywhere=True) for at in range(len(self.words))]
        meanings = [(one.english, one.row.length) if one else None for one in alone]
        return NamesAmong(self._text, self.words, meanings, self._glossary).found()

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
            if (match := self._best(at, anywhere=True)) and match.english in (*contacts.SIGNS, "@"):
                signs |= {at: match} if match.english != glosses.AT else {}
        if not any(match.english == "@" for match in signs.values()):
            return set()
        own = {one for at, match in signs.items() for one in range(at, at + match.row.length)}
        return {one for at in own for one in (at - 1, at + 1)} - own

    @cached_property
    def _dialled(self) -> dict[int, str]:
        """A phone number that is spoken in groups, digit by digit."""
        found: dict[int, str] = {}
        run: dict[int, str] = {}
        names = {digit: name for name, digit in reversed(contacts.DIGITS.items())}
        for at, word in enumerate([*self.words, Word("", "", 0, 0)]):
            if (digits := self._habits.spoken_digits.get(word.plain, word.number)).isdecimal() and digits != word.typed:
                run[at] = digits
            elif word.typed != ",":
                if len(run) > 2 and sum(map(len, run.values())) >= _SHORTEST_PHONE:
                    found |= {one: " ".join(map(names.__getitem__, said)) for one, said in run.items()}
                run = {}
        return found
