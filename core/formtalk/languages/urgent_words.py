"""Finding urgent words in a raw message: the plain ones of each language's `urgent.py`, and an author's phrases.

Patterns are written for text as `flattened` gives it: lower case, no accents, one space between words and marks.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module

import regex

from formtalk.languages.naming import SHIPPED, language_named
from formtalk.languages.patterns import unaccented

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_TOKEN = regex.compile(rf"[{_UNSPACED}]|(?:(?![{_UNSPACED}])[\p{{L}}\p{{M}}\p{{N}}])+|[,;:()–—]|(?<= )-(?= )")
_SENTENCE = re.compile(r"(?<=[.!?…])\s+|[\n。]+")
_CONTRACTED = re.compile(r"['’`´](?=(?:t|s|m|d|ve|ll|re)\b)")
_SHORT_FORMS = {
    "cannot": "cant", "can not": "cant", "do not": "dont", "does not": "doesnt", "will not": "wont", "i am": "im",
    "wanna": "want to", "gonna": "going to", "my self": "myself", "any more": "anymore",
}  # fmt: skip
_LONG_FORM = re.compile(rf"\b(?:{'|'.join(_SHORT_FORMS)})\b")
_LOOK_BACK = 120
_MOST_FILLERS = 2


@dataclass(frozen=True)
class UrgentWords:
    """One language's. Each but `fillers` is a pattern, made by `one_a_line`."""

    happening: re.Pattern[str]
    """Its own tense says that it is now."""
    done: re.Pattern[str]
    """It has been done, which is urgent unless the message says that it was long ago."""
    named: re.Pattern[str]
    """A bare name, which is urgent unless the message puts it in the past or makes a `topic` of it."""
    figures: re.Pattern[str]
    """Figures of speech and harmless senses. What overlaps one does not count."""
    long_ago: re.Pattern[str]
    still: re.Pattern[str]
    """Outweighs `long_ago` and `topic` in its sentence."""
    topic: re.Pattern[str]
    before: re.Pattern[str]
    """Just before the words, this supposes or reports them. It ends with `$`, as does `denied_before`."""
    denied_before: re.Pattern[str]
    denied_after: re.Pattern[str]
    own_start: re.Pattern[str]
    """A subject or a "not". A "no" in front of words that start so is an answer of its own, and denies nothing."""
    fillers: frozenset[str]
    """They may come between the words of an author's phrase."""
    roots: Callable[[str], set[str]] = lambda word: set()
    """What a word is a form of, where a stemmer cannot tell."""


def one_a_line(patterns: str) -> re.Pattern[str]:
    """Any of them, as whole words."""
    return re.compile(rf"(?<!\S)(?:{'|'.join(filter(None, map(str.strip, patterns.splitlines())))})(?!\S)")


def sentences(text: str) -> list[str]:
    return [one for one in _SENTENCE.split(text) if one.strip()]


def flattened(text: str) -> str:
    return unaccented(" ".join(_words(text)))


@lru_cache(maxsize=512)
def plain_words_in(text: str) -> tuple[str, ...]:
    """The languages in which the text plainly speaks of self-harm or of a medical emergency."""
    flat = [flattened(one) for one in sentences(text)]
    return tuple(code for code in SHIPPED if any(_is_urgent(one, flat, _of(code)) for one in flat))


def has_phrase(text: str, phrase: str, language: str) -> bool:
    """Whether the phrase is said, in any inflection, and not denied. `language` is the phrase's."""
    code = language_named(language).locale.language
    known = _of(code if code in SHIPPED else "en")
    wanted = [_forms(word, code) for word in _words(phrase) if word != ","]
    for sentence in sentences(text) if wanted else ():
        words = _words(sentence)
        flat = [unaccented(word) for word in words]
        for start, end in _runs([_forms(word, code) for word in words], wanted, [w in known.fillers for w in flat]):
            if not _is_denied(" ".join(flat[:start]), " ".join(flat[start:end]), " ".join(flat[end:]), known):
                return True
    return False


@cache
def _of(code: str) -> UrgentWords:
    words: UrgentWords = import_module(f"{__package__}.{code}.urgent").WORDS
    return words


def _words(text: str) -> list[str]:
    """Every mark inside a sentence becomes a comma."""
    tokens = (one if one[0].isalnum() or one[0] > "\u2e80" else "," for one in _TOKEN.findall(_uncontracted(text)))
    return _LONG_FORM.sub(lambda found: _SHORT_FORMS[found[0]], " ".join(tokens)).split()


def _uncontracted(text: str) -> str:
    return _CONTRACTED.sub("", text.casefold())


def _is_urgent(sentence: str, message: list[str], words: UrgentWords) -> bool:
    if _says(words.happening, sentence, words):
        return True
    if _says(words.done, sentence, words):
        return bool(words.still.search(sentence)) or not any(map(words.long_ago.search, message))
    if not _says(words.named, sentence, words):
        return False
    # Languages share names, such as "overdose", so any of them may explain one away.
    everyone = [_of(code) for code in SHIPPED]
    if not all(_says(words.named, sentence, one) for one in everyone):
        return False
    explained = any(one.topic.search(sentence) or any(map(one.long_ago.search, message)) for one in everyone)
    return not explained or bool(words.still.search(sentence))


def _says(pattern: re.Pattern[str], sentence: str, words: UrgentWords) -> bool:
    for found in pattern.finditer(sentence):
        start, end = found.span()
        before, after = sentence[max(start - _LOOK_BACK, 0) : start].strip(), sentence[end:].strip()
        is_a_figure = any(one.start() < end and start < one.end() for one in words.figures.finditer(sentence))
        if not (is_a_figure or words.before.search(before) or _is_denied(before, found[0], after, words)):
            return True
    return False


def _is_denied(before: str, said: str, after: str, words: UrgentWords) -> bool:
    in_front = words.denied_before.search(before[-_LOOK_BACK:]) and not words.own_start.match(said)
    return bool(in_front or words.denied_after.match(after))


def _runs(said: list[frozenset[str]], wanted: list[frozenset[str]], fillers: list[bool]) -> Iterator[tuple[int, int]]:
    for start in (place for place, forms in enumerate(said) if forms & wanted[0]):
        end = start + 1
        for forms in wanted[1:]:
            reach = (at for at in range(end, min(end + _MOST_FILLERS + 1, len(said))) if all(fillers[end:at]))
            if not (end := next((at + 1 for at in reach if said[at] & forms), 0)):
                break
        else:
            yield start, end


@lru_cache(maxsize=16_384)
def _forms(word: str, code: str) -> frozenset[str]:
    """Two words are forms of one if these overlap. A stemmer needs the accents, which a person may leave out."""
    import snowballstemmer

    bare, name = unaccented(word), language_named("en").locale.languages.get(code, "").lower()
    forms = {word, bare, *(_of(code).roots(bare) if code in SHIPPED else ())}
    stems = snowballstemmer.stemmer(name).stemWords(forms) if name in snowballstemmer.algorithms() else ()
    return frozenset(map(unaccented, {*forms, *stems}))
