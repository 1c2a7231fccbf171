"""People's names: what can be one, and its parts."""

import re

from formtalk.languages.en import lexicon, names
from formtalk.languages.en.calendar import WEEKDAYS
from formtalk.languages.en.vocabulary import FUNCTION_WORDS, NOT_ENGLISH, PUNCTUATION, SMALL_WORDS, TITLES
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders.candidates import Candidate, Day
from formtalk.reading.message.utterance import Span, Utterance

_LONGEST = 7


def is_name_like(utterance: Utterance, span: Span) -> bool:
    words = utterance.words[span.start : span.end]
    if not 0 < len(words) <= _LONGEST or names.NOT_NAMES.issuperset(words) or is_foreign(words) or is_mashed(words):
        return False
    return all(_may_be_in_a_name(at, utterance, len(words)) for at in span)


def _may_be_in_a_name(at: int, utterance: Utterance, length: int) -> bool:
    word = utterance.words[at]
    if word in SMALL_WORDS:
        usable = word in names.ALSO_NAMES or (length > 1 and lexicon.is_proper(word) and word not in FUNCTION_WORDS)
        return usable and (utterance.is_capitalised(at) or word in names.WITHOUT_A_CAPITAL)
    return word[0].isalpha() and not utterance.tokens[at].is_address and not any(map(str.isdigit, word))


def has_a_day_for_a_name(utterance: Utterance, found: list[Candidate]) -> bool:
    """ "Joe Friday" and "Sunday Okafor" are whole names, with no date in them."""
    said = utterance.trimmed(utterance.all, PUNCTUATION)
    if len(said) != 2 or any(len(one.span) > 1 for one in found) or not is_name_like(utterance, said):
        return False
    words = utterance.words[said.start : said.end]
    return any(isinstance(one, Day) and one.weekday is not None for one in found) and all(
        word in WEEKDAYS or word in names.ALSO_NAMES or lexicon.is_proper(word) or lexicon.is_unusual(word)
        for word in words
    )


def is_foreign(words: list[str]) -> bool:
    found = NOT_ENGLISH.intersection(words)
    return len(found) > 1 or (bool(found) and words[0] in found and len(words) != 2)


def is_mashed(words: list[str]) -> bool:
    """Keys pressed in a row, or one key held down."""
    return all(names.MASHED.search(word) for word in words)


def with_particles(utterance: Utterance, surname: Span) -> str:
    """As typed, with the "von" or "de la" that the glossary took for small words."""
    particles = "|".join(map(re.escape, spoken_habits().particles)) or "(?!)"
    lead = re.search(rf"(?i)(?:\b(?:{particles}) )*$", utterance.message[: utterance.tokens[surname.start].start][-40:])
    return (lead[0] if lead else "") + utterance.quote(surname)


def parts_of(utterance: Utterance, span: Span) -> tuple[Span, Span]:
    """The given names and the family name. One word is given as both, unless a title makes it the family's."""
    titled = len(span) > 1 and utterance.words[span.start] in TITLES
    start, last = span.start + titled, span.end - 1
    if last > start + 1 and utterance.words[last] in names.SUFFIXES:
        last -= 1
    while last > start and (
        utterance.is_joined(last) or (last > start + 1 and utterance.words[last - 1] in names.PARTICLES)
    ):
        last -= 1
    given = spoken_habits().second_given_names
    if spoken_habits().family_names > 1 and last > start + 1 and utterance.words[last - 1] not in given:
        last -= 1 + (last > start + 2 and utterance.words[last - 2] in names.PARTICLES)
    if last == start and not titled:
        return span, span
    return Span(start, last), Span(last, span.end)
