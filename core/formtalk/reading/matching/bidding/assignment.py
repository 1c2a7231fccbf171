"""The one assignment step: each value goes to at most one field, the strongest claim first. A near tie is asked."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from formtalk.drafts.answers import item_of
from formtalk.errors import InvalidValue
from formtalk.forms.definition import Value
from formtalk.forms.labels import field_in_words
from formtalk.forms.values import clean_answer
from formtalk.languages.catalogue import _
from formtalk.languages.en import vocabulary
from formtalk.languages.en.cues import correcting, not_meant
from formtalk.reading.finders import polarity
from formtalk.reading.finders.candidates import Clock, Day, Moment, Option, Phrase, Unclear
from formtalk.reading.finders.typed_values import Anchors, value_of
from formtalk.reading.matching.bidding import amounts
from formtalk.reading.matching.bidding.bids import ENOUGH
from formtalk.reading.matching.bidding.weighing import bid_for, is_ruled_out, weigh
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.mentioned.mentions import Mention, sort_of, suits
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span
from formtalk.text import listing

_CLEAR_LEAD = 0.9
_DOUBT = 1.5
_MOST_WEIGHED_UNCUED, _MOST_FIELDS_TO_GUESS_AT = 8, 24
_LONGEST_REASON = 12  # words


@dataclass(frozen=True, eq=False)
class Placement:
    target: Target
    span: Span
    value: Value | Unclear
    mention: Mention | None = None
    """None for free text that is taken as it stands."""
    rivals: tuple[Target, ...] = ()
    """Other fields that it suits as well."""
    likely: bool = False
    """It is the best guess at what was meant, and no more."""
    named: bool = False
    """The message names its field, or points at the answer that is there."""


@dataclass(frozen=True, eq=False)
class _Claim:
    weight: float
    mention: Mention
    target: Target
    value: Value | Unclear
    usable: bool
    named: bool


@dataclass
class _Table:
    claims: list[_Claim]
    by_span: dict[Span, list[_Claim]] = field(default_factory=lambda: defaultdict(list))
    by_target: dict[Target, list[_Claim]] = field(default_factory=lambda: defaultdict(list))
    used: set[int] = field(default_factory=set)
    filled: set[str] = field(default_factory=set)

    def is_open(self, claim: _Claim) -> bool:
        paths = {part.path for part in claim.target.parts or (claim.target,)}
        free = claim.target.takes_several or self.filled.isdisjoint(paths)
        again = claim.target.field.type == "choices" and claim.target.path in self.filled and claim.target.asked
        return free and (again or _shares_its_words(claim) or self.used.isdisjoint(claim.mention.candidate.span))

    def close_to(self, claim: _Claim, others: list[_Claim]) -> list[_Claim]:
        near = (one for one in others[:20] if abs(claim.weight - one.weight) < _CLEAR_LEAD and one is not claim)
        return [one for one in near if self.is_open(one) and (one.usable or not claim.usable)]


def assign(mentions: list[Mention], scene: Scene, replaced: frozenset[str]) -> list[Placement]:
    claims = sorted(_claims(mentions, scene, replaced), key=lambda claim: (-claim.weight, claim.mention.span))
    table, placed = _Table(claims), []
    for claim in claims:
        table.by_span[claim.mention.candidate.span].append(claim)
        table.by_target[claim.target].append(claim)
    for claim in filter(table.is_open, claims):
        placement = replace(_placement(claim, table, scene), named=claim.named)
        placed.append(placement)
        table.used.update(() if _shares_its_words(claim) else placement.span)
        table.filled.update(() if placement.rivals else (one.path for one in claim.target.parts or (claim.target,)))
    return _after_their_starts(sorted(placed, key=lambda one: one.span), scene)


def still_open(placed: list[Placement], scene: Scene) -> list[Target]:
    """The fields that have had nothing from this message: of a long form, the asked and the empty ones first."""
    taken = {to.path for one in placed for to in (one.target, *one.rivals, *one.target.parts)}
    free = (one for one in scene.targets if one.takes_several or one.path not in taken)
    may_add = scene.is_adding or not scene.asked or scene.corrects > 0.5
    wanted = (one for one in free if not one.new_in or one.asked or may_add)
    return sorted(wanted, key=lambda one: (not one.asked, one.value is not None))[:_MOST_FIELDS_TO_GUESS_AT]


def _shares_its_words(claim: _Claim) -> bool:
    """A yes or no is read off words that may say more."""
    candidate = claim.mention.candidate
    return isinstance(candidate, Option) and isinstance(candidate.values[0], bool) and not claim.target.asked


def _claims(mentions: list[Mention], scene: Scene, replaced: frozenset[str]) -> Iterator[_Claim]:
    suited: dict[str, list[Target]] = {}
    for mention in mentions:
        candidate, sort = mention.candidate, sort_of(mention.candidate)
        if sort not in suited:
            pool = scene.by_key.get(candidate.key, []) if isinstance(candidate, Option) else scene.targets
            suited[sort] = [target for target in pool if suits(candidate, target.profile)]
        for target in _worth_weighing(mention, suited[sort], scene, replaced):
            bid = None if is_ruled_out(mention, target, scene) else bid_for(mention, target, scene, replaced)
            if bid and (weight := weigh(bid)) >= ENOUGH:
                value = value_for(mention, target, scene)
                usable = target.asked or is_usable(value, target, scene)
                weight -= 0 if usable else _DOUBT
                if weight >= ENOUGH:
                    yield _Claim(weight, mention, target, value, usable, bid.is_named)


def _worth_weighing(mention: Mention, suited: list[Target], scene: Scene, replaced: frozenset[str]) -> list[Target]:
    """On a long form, only the fields that something points at."""
    if len(suited) <= _MOST_WEIGHED_UNCUED:
        return suited
    near = (scene.index.cued_by.get(scene.stems[at], ()) for at in (*mention.lead, *mention.span, *mention.trail))
    keys = {key for cued in near for key in cued}
    wanted = replaced | scene.just_changed | scene.revealed
    return [t for t in suited if t.asked or t.profile.key in keys or t.path in wanted or t is scene.writer]


def value_for(mention: Mention, target: Target, scene: Scene, after: date | None = None) -> Value | Unclear:
    candidate = mention.candidate
    if isinstance(candidate, Option) and isinstance(candidate.values[0], bool):
        return polarity.sides_of(target.field).get(candidate.values[0], candidate.values[0])
    if isinstance(candidate, Phrase) and _adds_to_a_text(mention, target):
        return f"{target.value}, {scene.utterance.quote(candidate.span)}"
    candidate = amounts.without_the_old(candidate, mention, target)
    if doubt := amounts.doubt_about(mention, target, scene):
        return doubt
    value = value_of(candidate, scene.utterance, target.field, scene.context, Anchors(after, target.value))
    return amounts.by_day(value) if isinstance(value, Unclear) and target.field.type in ("time", "datetime") else value


def _adds_to_a_text(mention: Mention, target: Target) -> bool:
    """ "I also take iron" leaves the other medicines where they are."""
    stated = mention.naming is not None and mention.naming.is_statement
    return stated and target.profile.kind == "prose" and bool(target.value and vocabulary.ADDING.search(mention.before))


def is_usable(value: Value | Unclear, target: Target, scene: Scene) -> bool:
    if isinstance(value, Unclear):
        return bool(value.readings) or value.likely is not None
    try:
        return target.field.type == "choices" or clean_answer(target.field, value, scene.context) is not None
    except InvalidValue:
        return False


def _placement(claim: _Claim, table: _Table, scene: Scene) -> Placement:
    mention, target, span = claim.mention, claim.target, claim.mention.candidate.span
    rivals = [one.target for one in table.close_to(claim, table.by_span[span]) if one.target.path != target.path]
    if not (rivals or target.takes_several) and (meant := _meant_instead(claim, table, scene)):
        table.used.update(span)
        meant.mention.span = Span(mention.span.start, meant.mention.span.end)
        return Placement(target, meant.mention.candidate.span, meant.value, meant.mention)
    others = [] if target.takes_several else table.close_to(claim, table.by_target[target])
    others = [one for one in others if one.value != claim.value and not one.mention.candidate.span.overlaps(span)]
    if rivals:
        return Placement(target, span, claim.value, mention, tuple(dict.fromkeys(rivals)))
    others = [one for one in others if not table.close_to(one, table.by_span[one.mention.candidate.span])]
    if isinstance(mention.candidate, Phrase):
        others = [one for one in others if one.weight == claim.weight]
    else:
        others = others or _later_answers(claim, table, scene)
    if isinstance(claim.value, Unclear) and claim.value.likely is not None and not mention.is_one_of_two:
        table.used.update(at for one in table.by_target[target] if one.value == claim.value for at in one.mention.span)
        others = [one for one in others if isinstance(one.mention.candidate, Clock | Moment)]
    if others or (mention.is_one_of_two and target.field.type != "choices"):
        spans = sorted([span, *(one.mention.candidate.span for one in others[:3])])
        table.used.update(at for one in spans for at in one)  # the one that is not picked is no other field's
        said = tuple(map(scene.utterance.quote, spans)) if others else ()
        ask = _("Which is it: {options}?", options=listing(said, "or")) if said else _("Which is it?")
        why = _("I can keep only one answer for {field}.", field=field_in_words(target.label))
        return Placement(target, span, Unclear(f"{why} {ask}", (), said), mention)
    return Placement(target, span, claim.value, mention)


def _meant_instead(claim: _Claim, table: _Table, scene: Scene) -> _Claim | None:
    """The one answer that follows a retraction: "the 3rd, oh wait they moved it, the 10th"."""
    end, candidate = claim.mention.span.end, claim.mention.candidate
    if isinstance(candidate, Phrase) or _shares_its_words(claim):
        return None
    later = [
        one
        for one in table.by_target[claim.target][:20]
        if end < one.mention.span.start <= end + _LONGEST_REASON
        and one.mention.candidate.firm
        and one.value != claim.value
        and table.is_open(one)
        and table.by_span[one.mention.candidate.span][0].weight - one.weight < _CLEAR_LEAD
    ]
    between = scene.utterance.said(Span(end, later[0].mention.span.start)) if len(later) == 1 else ""
    return later[0] if correcting.TAKEN_BACK.search(between) else None


def _later_answers(claim: _Claim, table: _Table, scene: Scene) -> list[_Claim]:
    """In "I'm on 60k, looking for 70k", having fewer words around it does not make the first the answer."""
    mention, target = claim.mention, claim.target
    if not target.asked or target.takes_several or not not_meant.IN_PASSING.search(mention.before):
        return []
    later = (one for one in table.by_target[target][:20] if one.mention.span.start >= mention.span.end)
    close = (one for one in later if one.value != claim.value and claim.weight - one.weight <= _DOUBT)
    return [one for one in close if table.is_open(one) and table.by_span[one.mention.candidate.span][0] is one]


def _after_their_starts(placed: list[Placement], scene: Scene) -> list[Placement]:
    """The end of a period is the first such day after its start: "from Friday to the 2nd"."""
    ends = [one for one in placed if one.target.profile.role == "end" and one.mention]
    given = {one.target.path: one.value for one in placed if not one.rivals}
    for end in ends:
        if not (end.mention and isinstance(end.mention.candidate, Day | Moment)) or end.mention.is_one_of_two:
            continue
        starts = (t for t in scene.targets if t.profile.role == "start" and t.field.type == end.target.field.type)
        start = next((t for t in starts if item_of(t.path) == item_of(end.target.path)), None)
        day = given.get(start.path, start.value) if start else None
        if isinstance(candidate := end.mention.candidate, Day) and candidate.follows and end.target.value:
            day = day if start and start.path in given else end.target.value  # "a day later" than it stands
        if isinstance(day, str):
            value = value_for(end.mention, end.target, scene, date.fromisoformat(day[:10]))
            placed[placed.index(end)] = replace(end, value=value)
    return placed
