"""Fields and choices that have gone from a form, beside those that may be the same under other words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import TypeVar

from rapidfuzz import fuzz, utils

from formtalk.forms.definition import Field, Form
from formtalk.forms.parts import Choice
from formtalk.forms.versions.identity import counterparts

_Part = TypeVar("_Part", Field, Choice)
_ALIKE = 75
_MOST_COMPARED = 10_000


@dataclass(frozen=True)
class Succession:
    """A field that stands where another did; with `of_choice`, a choice of that field."""

    trail: tuple[str, ...]
    of_choice: bool
    old: Field | Choice
    new: Field | Choice
    same: bool
    """Whether the form says that they are one. If not, they only look it."""


def successions(old: Form | Field, new: Form | Field, trail: tuple[str, ...] = ()) -> Iterator[Succession]:
    known = counterparts(old.fields, new.fields)
    for was, now in look_alikes(old.fields, new.fields):
        if was.type == now.type or was.label == now.label:
            yield Succession((*trail, now.name), False, was, now, same=False)
    for was, now in ((old.by_name[name], now) for name, now in known.items()):
        here, choices = (*trail, now.name), counterparts(was.choices, now.choices)
        if was.name != now.name:
            yield Succession(here, False, was, now, same=True)
        for choice in was.choices:
            if choices.get(choice.value, choice).value != choice.value:
                yield Succession(here, True, choice, choices[choice.value], same=True)
        yield from (Succession(here, True, *pair, same=False) for pair in look_alikes(was.choices, now.choices))
        yield from successions(was, now, here)


def look_alikes(old: Sequence[_Part], new: Sequence[_Part]) -> list[tuple[_Part, _Part]]:
    """Of those with no counterpart, the pairs that are worded alike, or else stand in the same place."""
    known = {name: now.names[0] for name, now in counterparts(old, new).items()}
    kept = set(known.values())
    gone = {one.names[0]: one for one in old if one.names[0] not in known}
    come = {one.names[0]: one for one in new if one.names[0] not in kept}
    if not 0 < len(gone) * len(come) <= _MOST_COMPARED:
        return []
    scored = [(_likeness(was, now), a, b) for a, was in gone.items() for b, now in come.items()]
    likely = [(a, b) for score, a, b in sorted(scored, key=lambda one: -one[0]) if score >= _ALIKE]
    before, after = [known.get(one.names[0], one.names[0]) for one in old], [one.names[0] for one in new]
    for tag, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if tag == "replace":
            likely += zip(before[start:end], after[first:last], strict=False)
    return [(gone.pop(a), come.pop(b)) for a, b in likely if a in gone and b in come]


def rewordings(old: Sequence[Choice], new: Sequence[Choice]) -> list[tuple[Choice, Choice]]:
    """What typing over a list of choices is taken to mean: a return to earlier words, a lone change, or a slight one.

    Never the change of a number, since “1 to 5” is not “1 to 9”.
    """
    pairs, known = look_alikes(old, new), counterparts(old, new)
    returned = [(was, known[was.value]) for was in old if known.get(was.value, was).value != was.value]
    alone = len(old) == len(new) and len({one.value for one in old} - {one.value for one in new}) == 1
    return returned + [
        (was, now)
        for was, now in pairs
        if (alone or _likeness(was, now) >= _ALIKE) and re.findall(r"\d+", was.label) == re.findall(r"\d+", now.label)
    ]


def _likeness(old: Field | Choice, new: Field | Choice) -> float:
    """Words added at one end change little; the very same label outranks all."""
    if old.label == new.label:
        return 101
    return fuzz.WRatio(old.label, new.label, processor=utils.default_process)
