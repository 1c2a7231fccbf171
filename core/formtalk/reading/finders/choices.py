"""Finds a field's choices in a message: by any of their names, by a telling word, or through a slip of the keys."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from formtalk.forms.definition import Field
from formtalk.languages.en import lexicon, thesaurus
from formtalk.languages.en.remarks import yes_and_no
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.glossary import Glossary, spoken_glossary
from formtalk.reading.finders.candidates import Option
from formtalk.reading.message.utterance import Span, Utterance, View, in_english

_SHORTEST_SLIP, _SHORTEST_FOREIGN_SLIP = 5, 7


@dataclass(frozen=True)
class _Name:
    key: str
    value: str
    words: tuple[str, ...]


class ChoiceIndex:
    """The choices of some fields, each under the key that its options will carry."""

    def __init__(self, fields: Iterable[tuple[str, Field]]) -> None:
        listed, glossary = list(fields), spoken_glossary()
        self._in_english, self._in_own_words = _Index(listed), _OwnIndex(listed, glossary) if glossary else None

    def find(self, utterance: Utterance, taken: set[int]) -> list[Option]:
        """In another language its own words come first, since two labels may be the same in English."""
        found = self._in_english.find(utterance, taken)
        if self._in_own_words is None:
            return found
        own = [one for one in self._in_own_words.find(utterance, taken) if not _is_a_small_word(one, utterance)]
        more = [
            one
            for one in found
            if one.firm and not any(o.key == one.key and o.span.overlaps(one.span) and o.firm for o in own)
        ]
        own = [o for o in own if not any(o.key == one.key and o.span.overlaps(one.span) for one in more)]
        return sorted([*own, *more], key=lambda one: one.span)


class _Index:
    def __init__(self, fields: list[tuple[str, Field]]) -> None:
        self._names: dict[str, list[_Name]] = defaultdict(list)
        self._parts: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._denials: set[tuple[str, str]] = set()
        for key, field in fields:
            own = self._stems_of_label(field.label)
            for spelling, value in _spellings(field).items():
                words = tuple(word for word, _ in self._pieces(Utterance(spelling)))
                if words and self._denies(words[0]) and spelling == field.choice_labels[value].casefold():
                    self._denials.add((key, value))
                for name in {words, ("".join(words),)} if words else ():
                    self._names[name[0]].append(_Name(key, value, name))
                for part in {self._stem(word) for word in words if self._tells(word) and word.isalpha()} - own:
                    self._parts[part][key].append(value)
        self._spelled = {word for names in self._names.values() for name in names for word in name.words}
        self._vocabulary = [word for word in {*self._names, *self._parts} if len(word) >= _SHORTEST_SLIP - 1]

    def find(self, utterance: Utterance, taken: set[int]) -> list[Option]:
        pieces = self._pieces(utterance) if self._names else []
        words = [self._mended(word) for word, _ in pieces]
        found: list[Option] = []
        named: set[Option] = set()
        at = 0
        while at < len(words):
            names = [n for n in self._names.get(words[at], ()) if tuple(words[at : at + len(n.words)]) == n.words]
            if not names and at + 1 < len(words):
                joined = self._names.get(words[at] + words[at + 1], ())
                names = [_Name(n.key, n.value, (words[at], words[at + 1])) for n in joined if len(n.words) == 1]
            length = max((len(name.words) for name in names), default=1)
            span = Span(pieces[at][1].start, pieces[at + length - 1][1].end)
            whole = list(self._whole([name for name in names if len(name.words) == length], span))
            denied = at > 0 and self._denies(words[at - 1])
            found += whole or (self._partly(words[at], span, denied) if taken.isdisjoint(span) else [])
            named.update(whole)
            at += length
        return _without_echoes(found, named)

    def _mended(self, word: str) -> str:
        if len(word) < _SHORTEST_SLIP - 1 or word in self._spelled or word in FUNCTION_WORDS:
            return word
        if not lexicon.is_unusual(word) or lexicon.is_proper(word):
            return word
        return self._nearest(word) or self._nearest(word.removesuffix(thesaurus.PLURAL)) or word

    def _nearest(self, word: str) -> str:
        nearest = process.extractOne(word, self._vocabulary, scorer=OSA.distance, score_cutoff=2)
        if nearest is None or nearest[0][0] != word[0]:
            return ""
        shuffled, slips = sorted(word) == sorted(nearest[0]), nearest[1]
        if slips == 2:
            return nearest[0] if len(word) > 8 or (shuffled and len(word) > _SHORTEST_SLIP) else ""
        return nearest[0] if len(word) >= _SHORTEST_SLIP or shuffled else ""

    def _partly(self, word: str, span: Span, denied: bool) -> list[Option]:
        """Beside "Hispanic or Latino" and "Not Hispanic or Latino", a "not" tells which is meant."""
        fitting = self._parts.get(self._stem(word), {}) if self._tells(word) else {}
        found = []
        for key, values in fitting.items():
            denials = [value for value in values if (key, value) in self._denials]
            meant = denials if denied and denials else [value for value in values if value not in denials]
            words = Span(span.start - 1, span.end) if meant is denials else span
            found += [Option(words, False, key, tuple(dict.fromkeys(meant)))] if meant else []
        return found

    def _whole(self, names: list[_Name], span: Span) -> Iterator[Option]:
        for key in dict.fromkeys(name.key for name in names):
            own = [name for name in names if name.key == key]
            words, values = own[0].words, tuple(dict.fromkeys(name.value for name in own))
            telling = any(
                self._tells(word) and (len(word) > 1 or word in "+-") and not word.isdigit() for word in words
            )
            yield Option(span, telling or len(words) > 1, key, values)

    def _pieces(self, utterance: Utterance) -> list[tuple[str, Span]]:
        pieces = _comparable(utterance.digits)
        return [(thesaurus.SAME_WORDS.get(word) or lexicon.singular(word), span) for word, span in pieces]

    def _stem(self, word: str) -> str:
        return lexicon.stem(word)

    def _stems_of_label(self, label: str) -> frozenset[str]:
        return lexicon.stems(in_english(label))

    def _tells(self, word: str) -> bool:
        return word not in thesaurus.SAYS_LITTLE

    def _denies(self, word: str) -> bool:
        return word in thesaurus.DENYING


class _OwnIndex(_Index):
    """By the words of the language itself."""

    def __init__(self, fields: list[tuple[str, Field]], glossary: Glossary) -> None:
        self._glossary = glossary
        super().__init__(fields)

    def _mended(self, word: str) -> str:
        """No dictionary tells a slip from another word, so only a long one is mended."""
        if word.removesuffix(thesaurus.PLURAL) in self._names:
            return word.removesuffix(thesaurus.PLURAL) if word not in self._names else word
        return word if len(word) < _SHORTEST_FOREIGN_SLIP or self._glossary.knows(word) else super()._mended(word)

    def _pieces(self, utterance: Utterance) -> list[tuple[str, Span]]:
        return _comparable(utterance.own)

    def _stem(self, word: str) -> str:
        return self._glossary.own_stem(word)

    def _stems_of_label(self, label: str) -> frozenset[str]:
        return frozenset(self._stem(word) for word, _ in self._pieces(Utterance(label)))

    def _tells(self, word: str) -> bool:
        return not thesaurus.SAYS_LITTLE.issuperset(in_english(word).split())

    def _denies(self, word: str) -> bool:
        return in_english(word) in thesaurus.DENYING | {yes_and_no.SIDES[False]}


def _is_a_small_word(option: Option, utterance: Utterance) -> bool:
    """The "a" of "a segunda" is not the choice A."""
    at, letters = option.span.start, [word for word, span in _comparable(utterance.own) if span == option.span]
    is_a_letter = not option.firm and bool(letters) and len(letters[0]) == 1 and letters[0].isalpha()
    return is_a_letter and utterance.tokens[at].is_gloss and option.span.end < len(utterance.words) + len(letters) - 1


def _spellings(field: Field) -> dict[str, str]:
    """People go by what they are shown: a label outranks another choice's value, and a numeric code is no name."""
    labels = {label.casefold(): value for value, label in field.choice_labels.items()}
    codes = {value for value in field.choice_labels if value.lstrip("-").isdigit()}
    return {name: value for name, value in field.choice_spellings.items() if name not in codes} | labels


def _comparable(view: View) -> list[tuple[str, Span]]:
    """Punctuation is dropped, but not the sign of "A+", "O-" or "C#"."""
    pieces = view.pieces

    def is_a_sign(at: int) -> bool:
        closes = at + 1 == len(pieces) or not pieces[at + 1][0].isalnum()
        return pieces[at] == "-" and at > 0 and pieces[at - 1].isalpha() and len(pieces[at - 1]) < 3 and closes

    kept = (at for at, word in enumerate(pieces) if word[0].isalnum() or word in "+#<>,.;" or is_a_sign(at))
    return [(pieces[at], view.spans[at]) for at in kept]


def _without_echoes(found: list[Option], named_whole: set[Option]) -> list[Option]:
    """Words that each fit several choices narrow each other down, and two words of one choice make one mention."""
    sure: dict[str, set[str | bool]] = defaultdict(set)
    for option in found:
        sure[option.key].update(option.values if len(option.values) == 1 else ())
    kept: list[Option] = []
    for option in (one for one in found if len(one.values) == 1 or sure[one.key].isdisjoint(one.values)):
        last = next((one for one in reversed(kept[-8:]) if one.key == option.key), None)
        if (
            last
            and not (last.firm or option.firm)
            and last.values == option.values
            and not {last, option} <= named_whole
            and option.span.start < last.span.end + 2
        ):
            kept[kept.index(last)] = Option(Span(last.span.start, option.span.end), True, option.key, option.values)
        else:
            kept.append(option)
    return kept
