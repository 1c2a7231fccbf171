"""Cuts a text into tokens, and spells out what English shortens."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import regex
from rapidfuzz.distance import OSA
from text_to_num import Token as _NumberToken

from formtalk.languages.en import lexicon, spelling, vocabulary

_TOKEN = regex.compile(
    r"""(?P<address>[\w.+%'-]{1,64}@[\w.@-]{0,255}\w
        | (?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”.,;:!?)']
        | [a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){0,4}\.(?:com|org|net|edu|gov|io|dev|app|ai|info|uk|de|fr|ca|au|eu|co)\b
          (?:/(?:\S*[^\s.,;:!?)])?)?)
    | """
    + spelling.WHOLE_TOKENS
    + r"""| \d+(?:[.:/]\d+|,\d{1,3}(?!\d))* | (?<=(?:^|[\s\p{Sc}(~=])-?)\.\d+
    | \p{L}[\p{L}\p{M}\d²³]*(?:'\p{L}+)*
    | \n | \S""",
    regex.VERBOSE | regex.IGNORECASE,
)
_ANAGRAMS = {"".join(sorted(word)): word for word in spelling.MENDED_IF_SWAPPED}
_NEIGHBOURS = regex.compile(r"(?<=\b(\p{Ll}{2,}) )\p{Ll} (\p{Ll}{2,})\b")


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    """In lower case and spelled out."""
    start: int
    """Every token of a contraction starts where it does, so that no quote starts inside a word."""
    end: int
    is_address: bool = False
    is_gloss: bool = False
    """It is English for what was typed. Every token of a phrase then reaches over the whole phrase."""


class NumberWord(_NumberToken):  # type: ignore[misc]
    """A word as `text_to_num` takes it."""

    def __init__(self, word: str, may_count: bool = True) -> None:
        self._word = word if word.isalpha() and may_count else "."

    def text(self) -> str:
        return self._word


def english_tokens(text: str) -> Iterator[Token]:
    for token in as_typed(text):
        word, start, end = token.word, token.start, token.end
        yield from [token] if token.is_address else spelled_out(_as_meant(word, text, start, end), start, end)


def as_typed(text: str) -> Iterator[Token]:
    """In lower case, and with nothing yet spelled out or mended."""
    previous = ""
    for match in _TOKEN.finditer(text):
        (start, end), word = match.span(), unicodedata.normalize("NFKC", match[0]).lower().replace(" ", "")
        if match["address"] or not _is_inside_a_word(text, start, previous):
            yield Token(
                f"0{word}" if word[0] == "." and word[1:].isdigit() else word, start, end, bool(match["address"])
            )
        previous = match[0]


def _is_inside_a_word(text: str, at: int, previous: str) -> bool:
    """The hyphen of "check-in", and the full stop of "Dr. Ng" or "J. Ng", part nothing."""
    if text[at] == "-":
        return text[at - 1 : at].isalpha() and text[at + 1 : at + 2].isalpha()
    is_letter = len(previous) == 1 and previous.isalpha() and previous not in spelling.ONE_LETTER_WORDS
    initial = is_letter and not text[at - 2 : at - 1].isdigit()
    return text[at] == "." and at + 1 < len(text) and (initial or previous.lower() in vocabulary.ABBREVIATIONS)


def _as_meant(word: str, text: str, start: int, end: int) -> str:
    """What only its neighbours tell: the "id" of "id rather not", a mistyped month beside its day, "my nmae"."""
    if word in vocabulary.UNMARKED and vocabulary.UNMARKED[word][1].match(text, start):
        return vocabulary.UNMARKED[word][0]
    if word in spelling.BETWEEN_WORDS and (around := _NEIGHBOURS.match(text, start)):
        return spelling.BETWEEN_WORDS[word] if all(map(lexicon.is_everyday, around.groups())) else word
    meant = [known for known in spelling.MENDED_ANYWHERE if len(word) > 6 and word[0] == known[0]]
    after_a_day = len(word) > 4 and spelling.AFTER_A_DAY.search(text, max(0, start - 9), start)
    if after_a_day or (len(word) > 6 and spelling.BEFORE_A_DAY.match(text, end)):
        meant += [month for month in spelling.MENDED_BESIDE_A_DAY if not word.startswith(month)]
    swapped = _ANAGRAMS.get("".join(sorted(word)))
    if swapped and (len(word) > 5 or text.endswith(spelling.BEFORE_A_SHORT_SLIP, 0, start)):
        meant.append(swapped)
    return next((known for known in meant if OSA.distance(word, known) == 1 and lexicon.is_unusual(word)), word)


def spelled_out(word: str, start: int, end: int) -> Iterator[Token]:
    if word in vocabulary.SPELLED_OUT or " " in word:
        yield from (Token(part, start, end) for part in vocabulary.SPELLED_OUT.get(word, word).split())
        return
    clitic = next((c for c in vocabulary.CLITICS if word.endswith(c) and word != c), "") if "'" in word else ""
    yield Token(word.removesuffix(clitic), start, end if clitic in vocabulary.REVERSING_CLITICS else end - len(clitic))
    if clitic:
        yield Token(vocabulary.CLITICS[clitic], start, end)
