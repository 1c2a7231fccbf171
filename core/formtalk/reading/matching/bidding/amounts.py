"""Numbers that are not yet the amount asked for: a bound on it, one part of a sum, or a number of unknown units."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from formtalk.forms.labels import field_in_words
from formtalk.languages.catalogue import _
from formtalk.languages.en import thesaurus, topics, vocabulary
from formtalk.languages.en.cues import counting
from formtalk.languages.en.numbers import UNITS
from formtalk.reading.finders import quantities
from formtalk.reading.finders.candidates import Candidate, Quantity, Unclear
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.mentioned.mentions import Mention
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span
from formtalk.text import listing

_WAKING_HOURS = ("07:15", "19:00")


def without_the_old(candidate: Candidate, mention: Mention, target: Target) -> Candidate:
    """ "From 900 to 1100" is no range where the answer so far is 900."""
    if not (isinstance(candidate, Quantity) and candidate.up_to and target.value is not None):
        return candidate
    moves = candidate.parts[0][0] == Decimal(str(target.value)) and mention.role == "start"
    return replace(candidate, parts=((candidate.up_to, candidate.unit),), up_to=None) if moves else candidate


def by_day(unclear: Unclear) -> Unclear:
    """Of the two times that "4:30" can be, the one in the daytime is likely."""
    first, last = _WAKING_HOURS
    daytime = [one for one in unclear.readings if first <= str(one)[-5:] < last]
    return replace(unclear, likely=daytime[0]) if len(daytime) == 1 and len(unclear.readings) == 2 else unclear


def doubt_about(mention: Mention, target: Target, scene: Scene) -> Unclear | None:
    quantity = mention.candidate
    if not isinstance(quantity, Quantity):
        return None
    if counting.BOUND.search(mention.before) and not target.profile.is_about(topics.LIMITS):
        return Unclear(
            _("I need one number for {field}. What's your best estimate?", field=field_in_words(target.label))
        )
    if not (quantity.unit or quantity.currencies) and len(units := _units_in_question(target)) > 1:
        options = tuple(f"{scene.utterance.quote(quantity.span)} {unit}" for unit in units)
        return Unclear(_("Is that {options}?", options=listing(options, "or")), (), options)
    rest = scene.utterance.said(Span(quantity.span.end, scene.utterance.clause_at(quantity.span.end - 1).end))
    is_worked_on = counting.WORKED_ON_AFTER.search(rest) or counting.WORKED_ON_BEFORE.search(mention.before)
    parts = (span for _found, span in scene.utterance.digits.find(counting.PARTS_OF_A_PARTY))
    is_a_party = _counts_everyone(target, scene) and any(span.overlaps(quantity.span) for span in parts)
    total = headcount(scene) if is_a_party else _sum(quantity, target, scene)
    if is_a_party or total or (is_worked_on and not target.new_in):
        return Unclear(_("How many is that in all?") if is_a_party else _("What does that come to?"), likely=total)
    return None


def _units_in_question(target: Target) -> list[str]:
    """A question that takes kilograms or pounds cannot take a bare number."""
    own, words = quantities.unit_of(target.field), re.findall(r"\w\w+", target.field.question.lower())
    named = {UNITS[word]: word for word in words if word in UNITS and word not in vocabulary.FUNCTION_WORDS}
    return [word for unit, word in named.items() if own and quantities.converts(unit, own)]


def _amounts(scene: Scene) -> list[Quantity]:
    return [one for one in scene.typed if isinstance(one, Quantity) and one.firm and one.up_to is None]


def headcount(scene: Scene) -> int:
    """Each number, and one for each person who is named alone: "me, my partner and our 3 girls"."""
    numbers = _amounts(scene)
    counted = {at for one in numbers for at in one.span}
    alone = [span for _, span in scene.utterance.spelled.find(counting.ONE_PERSON) if counted.isdisjoint(span)]
    return int(sum(one.parts[0][0] for one in numbers)) + len(alone)


def _sum(quantity: Quantity, target: Target, scene: Scene) -> str | None:
    """Of numbers that are listed in answer to one question, where no other field is named for any of them."""
    utterance, parts = scene.utterance, _amounts(scene)
    links = (utterance.said(Span(first.span.end, second.span.start)) for first, second in pairwise(parts))
    if not (target.asked and 1 < len(parts) < 6 and quantity in parts) or target.new_in or scene.is_correction:
        return None
    numeric = {one.profile.key for one in scene.targets if one.field.type in ("integer", "number", "money")}
    named = {key for stem_ in scene.stems for key in scene.index.cued_by.get(stem_, ())}
    names_another = (named & numeric) - {target.profile.key}
    if names_another or scene.says(counting.NOT_A_SUM) or len({one.unit for one in parts}) > 1:
        return None
    is_listed = not quantity.unit and all(counting.ADDS_UP.search(link) for link in links)
    return f"{sum((one.parts[0][0] for one in parts), Decimal()).normalize():f}" if is_listed else None


def _counts_everyone(target: Target, scene: Scene) -> bool:
    """On a form that counts adults or children apart, each part has its own field."""
    apart = any(one.field.type == "integer" and one.profile.is_about(topics.PART_OF_A_PARTY) for one in scene.targets)
    counts_people = target.profile.is_about(thesaurus.PARTY) or target.asked
    return target.field.type == "integer" and counts_people and not apart
