"""A message as tokens, sentences and clauses, with two views for patterns to run on."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby

from text_to_num import find_numbers

from formtalk.languages.en import lexicon, numbers, spelling
from formtalk.languages.glossary import cached_by_language, spoken_glossary
from formtalk.languages.naming import written_in
from formtalk.languages.patterns import word_set
from formtalk.reading.message.glossing import Glossing
from formtalk.reading.message.tokens import NumberWord, english_tokens

_PLAIN_MARKS = str.maketrans("’‘ʼ`´“”„–—−‑：，？！。", "'''''\"\"\"----:,?!.")
_SENTENCE_ENDS = frozenset(".?!;\n")
_CLAUSE_ENDS = word_set(", ( ) |") | spelling.CLAUSE_LINKS


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """Tokens from `start` up to, but without, `end`."""

    start: int
    end: int

    def __iter__(self) -> Iterator[int]:
        return iter(range(self.start, self.end))

    def __len__(self) -> int:
        return max(0, self.end - self.start)

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


class View:
    """Pieces of a message joined by single spaces, each standing for some of its tokens."""

    def __init__(self, pieces: Iterable[tuple[str, Span]]) -> None:
        listed = list(pieces)
        self.pieces, self.spans = [piece for piece, _ in listed], [span for _, span in listed]
        self.text = " ".join(self.pieces)
        self._offsets = list(accumulate((len(piece) + 1 for piece in self.pieces), initial=0))

    def span(self, match: re.Match[str], group: int | str = 0) -> Span:
        first, last = (bisect_right(self._offsets, at) - 1 for at in (match.start(group), match.end(group) - 1))
        return Span(self.spans[first].start, self.spans[last].end)

    def find(self, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Span]]:
        return ((match, self.span(match)) for match in pattern.finditer(self.text))


class Utterance:
    """Its words are English, whatever language is being spoken. Its quotes are as typed."""

    def __init__(self, message: str, is_english: bool = False, is_a_label: bool = False) -> None:
        """The capitals of a label mark no name: "Bisherige Adresse"."""
        self.message = message
        self.plain = message.translate(_PLAIN_MARKS)
        glossary = None if is_english else spoken_glossary()
        self._glossing = Glossing(self.plain, glossary, has_names=not is_a_label) if glossary else None
        self.is_glossed = glossary is not None and written_in(message) != "en"
        self._has_noun_capitals = glossary is not None and glossary.habits.capitalises_nouns
        self.tokens = self._glossing.tokens() if self._glossing and self.is_glossed else [*english_tokens(self.plain)]
        self.words = [token.word for token in self.tokens]
        self.all = Span(0, len(self.words))

    @cached_property
    def spelled(self) -> View:
        return View((word, Span(at, at + 1)) for at, word in enumerate(self.words))

    @cached_property
    def digits(self) -> View:
        """With each number that is written in words as one piece, in digits."""
        found = find_numbers(
            [NumberWord(word, word not in numbers.NOT_NUMBERS) for word in self.words], numbers.LANGUAGE, 0
        )
        pieces = {number.start: (number.text, Span(number.start, number.end)) for number in found}
        inside = {at for _, span in pieces.values() for at in span} - pieces.keys()
        return View(pieces.get(at, (self.words[at], Span(at, at + 1))) for at in self.all if at not in inside)

    @cached_property
    def own(self) -> View:
        """In the person's own words, without accents and with numbers in digits."""
        if self._glossing is None:
            return self.digits
        pieces = ((one.number or one.plain, self.covering(one.start, one.end)) for one in self._glossing.words)
        return View((piece, span) for piece, span in pieces if span)

    @cached_property
    def sentences(self) -> list[Span]:
        return self._split(_SENTENCE_ENDS)

    @cached_property
    def clauses(self) -> list[Span]:
        return self._split(_SENTENCE_ENDS | _CLAUSE_ENDS)

    @cached_property
    def has_case(self) -> bool:
        """Whether a capital tells anything: not when all is shouted."""
        return not (self.message.isupper() and len(self.words) > 3)

    def sentence_at(self, at: int) -> Span:
        return _around(self.sentences, at)

    def clause_at(self, at: int) -> Span:
        return _around(self.clauses, at)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def said(self, span: Span) -> str:
        return " ".join(self.words[span.start : span.end])

    def before(self, at: int, most: int = 8) -> str:
        """The words of its sentence that lead up to a token."""
        return self.said(Span(max(at - most, self.sentence_at(at).start), at))

    def after(self, span: Span, most: int = 6) -> str:
        return self.said(Span(span.end, min(span.end + most, self.sentence_at(span.end - 1).end)))

    def quote(self, span: Span) -> str:
        """Exactly as typed."""
        return self.message[self.tokens[span.start].start : self.tokens[span.end - 1].end] if span else ""

    def in_english(self, span: Span) -> str:
        """As typed, but for the phrases that the glossary has."""
        text, reached = "", self.tokens[span.start].start if span else 0
        for (start, is_gloss), alike in groupby(self.tokens[span.start : span.end], lambda t: (t.start, t.is_gloss)):
            tokens = list(alike)
            said = " ".join(token.word for token in tokens) if is_gloss else self.message[start : tokens[-1].end]
            gap = self.message[reached:start] or " " * (text[-1:].isalpha() and said[0].isalpha())
            text, reached = text + gap + said, tokens[-1].end
        return text

    def is_word(self, at: int) -> bool:
        return any(character.isalnum() for character in self.word(at))

    def is_everyday(self, at: int) -> bool:
        """A word of another language may look like an English one, and is everyday only if its glossary has it."""
        is_english = not self.is_glossed or (0 <= at < len(self.tokens) and self.tokens[at].is_gloss)
        return is_english and lexicon.is_everyday(self.word(at))

    def is_capitalised(self, at: int) -> bool:
        start = self.tokens[at].start
        if self._has_noun_capitals and self.tokens[at].is_gloss:
            return False
        return self.has_case and self.message[start].isupper() and not (at and self.tokens[at - 1].start == start)

    def is_joined(self, at: int) -> bool:
        """Whether a token follows the one before it with no space."""
        if not 0 < at < len(self.tokens):
            return False
        return self.plain[self.tokens[at - 1].end : self.tokens[at].start] in ("", "-")

    def covering(self, start: int, end: int) -> Span:
        """The tokens within a stretch of characters."""
        first = bisect_right(self.tokens, start, key=lambda token: token.end)
        return Span(first, bisect_right(self.tokens, end - 1, key=lambda token: token.start))

    def locate(self, text: str) -> Span | None:
        """Where some words first stand in the message, whatever their letter case."""
        wanted = " ".join(Utterance(text, is_english=not self.is_glossed).words)
        at = f" {self.spelled.text} ".find(f" {wanted} ") if wanted else -1
        start = self.spelled.text.count(" ", 0, at)
        return Span(start, start + wanted.count(" ") + 1) if at >= 0 else None

    def trimmed(self, span: Span, edges: frozenset[str]) -> Span:
        start, end = span.start, span.end
        while start < end and self.words[start] in edges:
            start += 1
        while start < end and self.words[end - 1] in edges:
            end -= 1
        return Span(start, end)

    def _split(self, marks: frozenset[str]) -> list[Span]:
        cuts = [
            at
            for at, word in enumerate(self.words)
            if (word in marks and self.said(Span(at, at + 2)) not in spelling.NOT_LINKS) or self._is_dash(at, marks)
        ]
        spans = (Span(start + 1, end) for start, end in zip([-1, *cuts], [*cuts, len(self.words)], strict=True))
        return [span for span in spans if span]

    def _is_dash(self, at: int, marks: frozenset[str]) -> bool:
        return "," in marks and self.words[at] == "-" and not self.is_joined(at + 1)


@cached_by_language(8192)
def in_english(text: str) -> str:
    """A form's own words in lower case, for the patterns that tell what a label is about."""
    utterance = Utterance(text, is_a_label=True) if spoken_glossary() else None
    return (utterance.in_english(utterance.all) if utterance else text).lower()


def _around(spans: list[Span], at: int) -> Span:
    index = bisect_right(spans, at, key=lambda span: span.start) - 1
    return spans[index] if index >= 0 and at < spans[index].end else Span(at, at + 1)
