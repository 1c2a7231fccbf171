"""A form's `knowledge` text as passages, and finding those that answer a question."""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Protocol

from formtalk.languages.en.knowledge import ANSWER_MARKER, LIGHT_WORDS, QUESTION_MARKER
from formtalk.languages.en.lexicon import stem
from formtalk.languages.en.thesaurus import related
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.glossary import cached_by_language, spoken_glossary
from formtalk.model.reader.quotes import words_of
from formtalk.reading.message.utterance import in_english

_PASSAGE_LENGTH = 600
_HEADING_WORDS = 8
_HEADING_MARK = re.compile(rf"#+ +|{QUESTION_MARKER}")
_BULLET = re.compile(rf"[-*•] |\d+[.)] |{ANSWER_MARKER}")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|(?<=[。！？])|\n")

_LIGHT_WEIGHT = 0.3


class Ranker(Protocol):
    def best(self, question: str, passages: Sequence[str]) -> Sequence[str]:
        """The passages that answer the question, best first. None, if none does: the first may be quoted as it is."""


class WordRanker:
    """A passage answers a question if it has most of the words asked, rare ones and its heading's counting most."""

    def best(self, question: str, passages: Sequence[str]) -> Sequence[str]:
        asked, known = _stems(question), [_stems(passage) for passage in passages]
        places = {word: {at for at, has in enumerate(known) if has & {word, *related(word)}} for word in asked}
        light = {stem(word) for word in LIGHT_WORDS}
        weights = {
            word: math.log(1 + len(passages) / max(len(found), 1)) * (_LIGHT_WEIGHT if word in light else 1)
            for word, found in places.items()
        }
        telling = [
            found for word, found in places.items() if word not in light and len(found) <= max(2, len(passages) / 2)
        ]
        scores = {}
        for at in set().union(*telling):
            heading = _stems(passages[at].partition("\n")[0]) if "\n" in passages[at] else frozenset()
            matched = sum(weights[word] * (1 + (word in heading)) for word in asked if at in places[word])
            if matched > sum(weights[word] for word in asked if at not in places[word]):
                scores[at] = matched
        return [passages[at] for at in sorted(scores, key=lambda at: (-scores[at], at))]


@cached_by_language(4096)
def _stems(text: str) -> frozenset[str]:
    glossary, words = spoken_glossary(), (word.casefold() for word in words_of(in_english(text)))
    return frozenset(glossary.stem(word) if glossary else stem(word) for word in words if word not in FUNCTION_WORDS)


@lru_cache(maxsize=64)
def passages_of(knowledge: str) -> tuple[str, ...]:
    """Each paragraph, behind the heading or the question that it stands under."""
    passages, heading = [], ""
    for paragraph in _paragraphs(knowledge):
        if _is_heading(paragraph):
            heading = _HEADING_MARK.sub("", paragraph, count=1)
        else:
            passages += [f"{heading}\n{piece}".strip() for piece in _pieces(re.sub(f"^{ANSWER_MARKER}", "", paragraph))]
    return tuple(passages) or tuple(_pieces(knowledge.strip()))


def _paragraphs(text: str) -> Iterator[str]:
    """Wrapped lines are joined. In a text with no empty lines, a line that ends a sentence ends its paragraph."""
    blocks = re.split(r"\n\s*\n", text.strip())
    for block in blocks:
        paragraph, lines = "", [line.strip() for line in block.splitlines()]
        for line, following in zip(lines, [*lines[1:], ""], strict=False):
            stands_alone = not paragraph or paragraph.endswith((".", "!", "。"))
            if stands_alone and _is_heading(line) and not following[:1].islower():
                yield from filter(None, (paragraph, line))
                paragraph = ""
            elif _BULLET.match(line):
                paragraph = f"{paragraph}\n{line}".strip()
            elif paragraph and stands_alone and len(blocks) == 1:
                yield paragraph
                paragraph = line
            else:
                paragraph = f"{paragraph} {line}".strip()
        yield from filter(None, (paragraph,))


def _is_heading(line: str) -> bool:
    if "\n" in line or _BULLET.match(line):
        return False
    if line.endswith(("?", "？")):
        return not _SENTENCE_END.search(line[:-1])
    return line.startswith("#") or (len(words_of(line)) <= _HEADING_WORDS and line[-1:].isalnum() and ":" not in line)


def _pieces(paragraph: str) -> Iterator[str]:
    piece, start = "", 0
    for end in [*(found.end() for found in _SENTENCE_END.finditer(paragraph)), len(paragraph)]:
        sentence, start = paragraph[start:end], end
        if piece and len(piece) + len(sentence) > _PASSAGE_LENGTH:
            yield from _within_bounds(piece)
            piece = ""
        piece += sentence
    yield from _within_bounds(piece)


def _within_bounds(piece: str) -> list[str]:
    return textwrap.wrap(piece, 2 * _PASSAGE_LENGTH, replace_whitespace=False)
