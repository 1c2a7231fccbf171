"""Finds the names in a message of another language, whose words its glossary must leave alone."""

from collections.abc import Iterator

from formtalk.languages.en import calendar, glosses
from formtalk.languages.en.vocabulary import PREPOSITIONS, SMALL_WORDS, TITLES
from formtalk.languages.glossary import Glossary
from formtalk.reading.message.own_words import Word, is_unknown

_DAYS = frozenset((*calendar.WEEKDAYS, *calendar.NAMED_DAYS))
_MOST_PARTICLES = 2


class NamesAmong:
    def __init__(self, text: str, words: list[Word], meanings: list[tuple[str, int] | None], glossary: Glossary):
        """`meanings` has the English for the phrase that starts at each word, and its length."""
        self._words, self._habits = words, glossary.habits
        self._months = glossary.months
        self._english = [meaning[0] if meaning else "" for meaning in meanings]
        self._in_phrases = {
            one
            for at, meaning in enumerate(meanings)
            if meaning and meaning[1] > 1
            for one in range(at, at + meaning[1])
        }
        self._unknown = {at for at, word in enumerate(words) if is_unknown(word, glossary)} - self._in_phrases
        self._hyphened = {at for at, one in enumerate(words) if at and text[words[at - 1].end : one.start] == "-"}
        self._capitals = set() if text.isupper() else {at for at, one in enumerate(words) if text[one.start].isupper()}

    def found(self) -> dict[int, bool]:
        """Each word of a name, and whether it is a particle: the "de la" of "Ana de la Cruz"."""
        kept = {at for at in range(len(self._words)) if self._is_a_month_for_a_name(at)}
        for at in range(len(self._words)):
            kept.update(self._street_after(at) if self._english[at] == glosses.STREET else ())
            kept.update(self._around(at) if at in self._unknown else ())
        return {at: self._is_a_particle(at) and at not in self._capitals for at in kept - self._unknown}

    def _is_a_particle(self, at: int) -> bool:
        return 0 <= at < len(self._words) and self._words[at].plain in self._habits.particles

    def _around(self, seed: int) -> Iterator[int]:
        for step in (1, -1):
            at = seed
            while True:
                gap = next((n for n in range(_MOST_PARTICLES) if not self._is_a_particle(at + step * (n + 1))), 2)
                beyond = at + step * (gap + 1)
                if not self._belongs(beyond, at, bool(gap)):
                    yield from [at - 1] if step < 0 and self._is_its_article(at - 1) else ()
                    break
                yield from range(at + step, beyond + step, step)
                if beyond in self._unknown:
                    break
                at = beyond

    def _belongs(self, at: int, beside: int, is_linked: bool) -> bool:
        """ "Ana Dias", "Ciudad de México" and "joao dos santos"; but not "Soy Ana"."""
        if not 0 <= at < len(self._words) or at in self._unknown:
            return at in self._unknown
        english = self._english[at]
        if max(at, beside) in self._hyphened and not is_linked and self._words[at].plain.isalpha():
            return not self._habits.capitalises_nouns or at < beside  # "Neu-Ulm"
        if not {at, beside} <= self._capitals or english in TITLES:
            return False
        if self._habits.capitalises_nouns:
            return at > beside and not is_linked and english not in _DAYS and at not in self._in_phrases
        leads_in = (
            not SMALL_WORDS.isdisjoint(english.split()) or at in self._in_phrases or english in calendar.NAMED_DAYS
        )
        return english in glosses.OPENS_A_NAME or not (self._opens(at) and leads_in)

    def _opens(self, at: int) -> bool:
        return at == 0 or self._words[at - 1].typed in ".!?¿¡\n"

    def _is_its_article(self, at: int) -> bool:
        """ "La Paz"."""
        is_titled = {at, at + 1} <= self._capitals and not self._habits.capitalises_nouns
        return is_titled and self._english[at] == glosses.THE

    def _is_a_month_for_a_name(self, at: int) -> bool:
        """ "julio ortega"."""
        if self._english[at] not in calendar.MONTHS or at in self._in_phrases:
            return False
        is_dated = at > 0 and (self._english[at - 1] in PREPOSITIONS or bool(self._words[at - 1].number))
        return at + 1 in self._unknown and not is_dated

    def _street_after(self, street: int) -> Iterator[int]:
        """A street may be named for a day: "Avenida 9 de Julio"."""
        end = street + 1
        for at in range(street + 1, len(self._words)):
            word, is_a_month = self._words[at], self._words[at].plain in self._months
            if at in self._unknown or at in self._capitals or word.number or is_a_month:
                end = at + 1
            elif not self._is_a_particle(at):
                break
        yield from range(street, end) if end > street + 1 else ()
