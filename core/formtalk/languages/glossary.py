"""A language's `glossary.txt`, which gives the reader the English for its phrases. docs/languages.md has the format."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, wraps
from importlib import import_module
from typing import TypeVar

from babel import Locale

from formtalk.languages.catalogue import spoken
from formtalk.languages.en import calendar, glosses, lexicon
from formtalk.languages.habits import Habits
from formtalk.languages.naming import FOLDERS
from formtalk.languages.patterns import unaccented

_Of = TypeVar("_Of")
_Made = TypeVar("_Made")

_PIECE = re.compile(r"\{\w+\}|\w+(?:'\w+)*'?|\S")
_ENGLISH_HABITS = Habits()


@dataclass(frozen=True)
class Row:
    """One phrase, and the English for it."""

    english: str
    """{1} and {2} stand for what the phrase's slots matched. Empty for a word that English does without."""
    pieces: tuple[str, ...]
    """Its words, marks and slots, as the glossary spells them."""
    length: int
    """How many of the pieces the English replaces. The others only have to follow."""
    opens: str = ""
    """`^` if it holds only at the start of a sentence, and `<` if at the start of a clause."""
    closes: bool = False
    """It holds only at the end of a clause."""


@dataclass
class Node:
    """The rows that end after some pieces, and the pieces that may come next."""

    rows: list[Row] = field(default_factory=list)
    words: dict[str, "Node"] = field(default_factory=dict)
    slots: dict[str, "Node"] = field(default_factory=dict)


class Glossary:
    def __init__(self, code: str) -> None:
        self.habits: Habits = import_module(f"{__package__}.{code}").HABITS
        self.root, locale = Node(), Locale(code)
        self.months = {
            self.plain(name.rstrip(".")): calendar.MONTHS[number - 1]
            for width in ("abbreviated", "wide")
            for number, name in locale.months["format"][width].items()
        }
        self.weekdays = {self.plain(name): calendar.WEEKDAYS[at] for at, name in locale.days["format"]["wide"].items()}
        written = [line for line in (FOLDERS / code / "glossary.txt").read_text("utf-8").splitlines() if "=" in line]
        written += (f"{calendar.MONTHS[n - 1]} = {name}" for n, name in locale.months["format"]["wide"].items())
        written += (f"{calendar.WEEKDAYS[n]} = {name}" for n, name in locale.days["format"]["wide"].items())
        self.rows = [row for line in written if not line.startswith("#") for row in self._rows(line)]
        for row in (*self.rows, *(slip for one in self.rows for slip in _without_apostrophes(one))):
            self._add(row)
        self.english = frozenset(word for row in self.rows for word in row.english.split())
        self.cries = {self.plain(row.pieces[-1]) for row in self.rows if row.english in glosses.DRAWN_OUT}
        """The last words of a greeting, a yes and the like, which people draw out."""
        self.weekdays |= {
            self.plain(row.pieces[0]): row.english
            for row in self.rows
            if row.english in calendar.WEEKDAYS and len(row.pieces) == 1
        }

    def plain(self, word: str) -> str:
        """The same however its accents were typed."""
        word = unaccented(word.casefold())
        for spelling, letter in self.habits.same_letters.items():
            word = word.replace(spelling, letter)
        return word

    def cut(self, word: str) -> list[str]:
        """After each elided word."""
        head, mark, rest = word.partition("'")
        return [head + mark, *self.cut(rest)] if rest and head.lower() in self.habits.elided else [word]

    def knows(self, plain: str) -> bool:
        """As a word in its own right, and not just as the start of a phrase."""
        node = self.root.words.get(plain)
        return node is not None and any(not (row.opens or row.closes) for row in node.rows)

    def stem(self, word: str) -> str:
        """For a word of the language, or the English that was put for one."""
        is_english = word in self.english or lexicon.is_everyday(word) or not self.habits.stemmer
        return lexicon.stem(word) if is_english else self.own_stem(word)

    def own_stem(self, word: str) -> str:
        plain = re.sub(rf"(?<=\w{{3}})(?:{self.habits.diminutives})$", "o", self.plain(word))
        return _stem(self.habits.stemmer, plain) if self.habits.stemmer else plain

    def _rows(self, line: str) -> Iterator[Row]:
        english, _, phrases = line.partition("=")
        for phrase in _expanded(re.sub(r"(?<=\S)-(?=\S)", " ", phrases.lower()))[0]:
            pieces = [part for piece in _PIECE.findall(phrase) for part in self.cut(piece)]
            opens = pieces.pop(0) if pieces[0] in "^<" else ""
            closes = pieces[-1] == ">"
            length = pieces.index("/") if "/" in pieces else len(pieces) - closes
            yield Row(english.strip(), tuple(one for one in pieces if one not in "/>"), length, opens, closes)

    def _add(self, row: Row) -> None:
        node = self.root
        for piece in row.pieces:
            is_a_slot = piece.startswith("{")
            branches, key = (node.slots, piece[1:-1]) if is_a_slot else (node.words, self.plain(piece))
            node = branches.get(key) or branches.setdefault(key, Node())
        node.rows.append(row)


def spoken_glossary() -> Glossary | None:
    """None in English, and in a language that has only a catalogue."""
    return glossary_of(spoken().folder)


@cache
def glossary_of(code: str) -> Glossary | None:
    return Glossary(code) if (FOLDERS / code / "glossary.txt").exists() else None


def spoken_habits() -> Habits:
    return glossary.habits if (glossary := spoken_glossary()) else _ENGLISH_HABITS


def spoken_stem(word: str) -> str:
    return glossary.stem(word) if (glossary := spoken_glossary()) else lexicon.stem(word)


def cached_by_language(most: int) -> Callable[[Callable[[_Of], _Made]], Callable[[_Of], _Made]]:
    """As `lru_cache`, for what is read off a form's words, and so depends on the language that is being spoken."""

    def decorate(function: Callable[[_Of], _Made]) -> Callable[[_Of], _Made]:
        cached = lru_cache(most)(lambda argument, _folder: function(argument))
        return wraps(function)(lambda argument: cached(argument, spoken().folder))

    return decorate


def _expanded(text: str, at: int = 0) -> tuple[list[str], int]:
    """Every way to take one of `this|that`, and to take or leave `[this]`; and where the bracket closes."""
    done: list[str] = []
    open_ = [""]
    while at < len(text) and text[at] not in ")]":
        if text[at] in "([":
            inner, end = _expanded(text, at + 1)
            open_ = [head + tail for head in open_ for tail in (*inner, *[""] * (text[at] == "["))]
            at = end
        elif text[at] == "|":
            done, open_ = done + open_, [""]
        else:
            open_ = [head + text[at] for head in open_]
        at += 1
    return done + open_, at


def _without_apostrophes(row: Row) -> Iterator[Row]:
    """As phones make people type: "j ai" and "jai"."""
    kept = " ".join(row.pieces[: row.length])
    for gap in (" ", "") if "' " in kept else ():
        pieces = kept.replace("' ", gap).split()
        yield Row(row.english, (*pieces, *row.pieces[row.length :]), len(pieces), row.opens, row.closes)


@lru_cache(maxsize=8192)
def _stem(language: str, word: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer(language).stemWord(word))
