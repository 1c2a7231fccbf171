"""Puts each candidate in its setting: the words that lead to it, the field named beside it, whether it is meant."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from formtalk.languages.en import lexicon, topics
from formtalk.languages.en.cues import correcting, linking, not_meant, personal_names
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders import polarity
from formtalk.reading.finders.candidates import Candidate, Clock, Day, Moment, Option, Phrase, Quantity, Written
from formtalk.reading.finders.typed_values import fits
from formtalk.reading.matching.fields.namings import Naming
from formtalk.reading.matching.fields.profiles import Profile, Role
from formtalk.reading.matching.mentioned import text_spans
from formtalk.reading.matching.mentioned.codes import find_codes
from formtalk.reading.matching.mentioned.indirect_answers import find_stances
from formtalk.reading.matching.mentioned.statements import find_statements
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span, Utterance

_REACH, _SAME_BREATH = 9, 7  # words


@dataclass(eq=False)
class Mention:
    candidate: Candidate
    span: Span
    """With whatever it replaces: all of "900, no wait, 950"."""
    lead: Span
    """The words before it that may be about it."""
    trail: Span
    before: str = ""
    """The words of its clause up to it."""
    is_bare: bool = False
    """Its clause holds nothing but values and small words."""
    is_negated: bool = False
    is_former: bool = False
    is_one_of_two: bool = False
    naming: Naming | None = None
    role: Role = ""

    @property
    def owner(self) -> str:
        """Whose it is, if not the writer's own."""
        found = personal_names.OWNER.findall(self.before)
        return str(found[0]) if found else ""


def suits(candidate: Candidate, profile: Profile) -> bool:
    if isinstance(candidate, Phrase):
        return bool(profile.kind)
    if isinstance(candidate, Option) or (isinstance(candidate, Written) and candidate.key):
        return candidate.key == profile.key
    return fits(candidate, profile.field)


def sort_of(candidate: Candidate) -> str:
    """The same for candidates that could stand in for each other."""
    if isinstance(candidate, Option | Written):
        return candidate.key or getattr(candidate, "type", "")
    return "stated" if isinstance(candidate, Phrase) and candidate.stated else type(candidate).__name__


def mentions_in(scene: Scene) -> list[Mention]:
    codes = list(find_codes(scene))
    coded = {at for code in codes if code.firm for at in code.span}
    phrases = text_spans.find_phrases(scene, coded)
    whole = [one.span for one in (*codes, *phrases) if scene.utterance.is_glossed and _is_the_answer(one, scene)]
    statements = [one for one in find_statements(scene) if not any(map(one.span.overlaps, whole))]
    found = [
        *(one for one in scene.typed if not (isinstance(one, Quantity) and coded.issuperset(one.span))),
        *_outside_names(scene, phrases),
        *find_stances(scene),
        *codes,
        *(one for one in phrases if not any(_is_cut_from(one, whole, scene) for whole in statements)),
        *statements,
    ]
    candidates = sorted((one for one in found if scene.spent.isdisjoint(one.span)), key=lambda one: one.span)
    values = (one for one in candidates if _is_a_value(one, scene))
    loose = scene.counter(scene.spent | {at for one in values for at in one.span})
    by_sort: dict[str, list[Mention]] = defaultdict(list)
    for candidate in candidates:
        by_sort[sort_of(candidate)].append(_mention(candidate, scene, loose))
    kept = sorted((one for same in by_sort.values() for one in _among(same, scene)), key=lambda one: one.span)
    _attach_namings(kept, scene)
    labels = {one.naming.span for one in kept if one.naming and one.naming.exact and isinstance(one.candidate, Option)}
    return [
        one for one in kept if not (isinstance(one.candidate, Option) and one.span in labels and one.naming is None)
    ]


def _is_the_answer(found: Candidate, scene: Scene) -> bool:
    """A code in its field's pattern, or the asked address, is that and no more, whatever words lead to it."""
    if isinstance(found, Written):
        return any(one.field.pattern for one in scene.by_key.get(found.key, ()))
    is_asked = any(one.profile.is_about(topics.ADDRESS) for one in scene.asked_targets)
    return isinstance(found, Phrase) and found.is_address and is_asked


def _is_cut_from(part: Phrase, stated: Phrase, scene: Scene) -> bool:
    """ "Change the location to North car park" gives all three words, though only one has a capital."""
    words = scene.utterance.words[stated.span.start : stated.span.end]
    is_one_name = all(scene.is_content(at) and at not in scene.taken for at in stated.span) and len(words) < 5
    return is_one_name and stated.span.holds(part.span) and part.span != stated.span


def _is_a_value(candidate: Candidate, scene: Scene) -> bool:
    """The "hotel" of "700 for the hotel" also says something about the 700."""
    if _is_a_stance(candidate):
        return linking.FOR not in scene.utterance.before(candidate.span.start, 2).split()
    return candidate.firm and not (isinstance(candidate, Phrase) and candidate.stated)


def _is_a_stance(candidate: Candidate) -> bool:
    """A yes, a no or a "none", which has taken any "not" into account already."""
    return isinstance(candidate, Option) and candidate.values[0] in (True, False, "")


def _outside_names(scene: Scene, phrases: list[Phrase]) -> Iterator[Option]:
    """The "Park" of "Oracle Park" is no choice, though the "Economy" of "Economy Class" is."""
    names = {at: phrase.span for phrase in phrases if phrase.firm and not phrase.stated for at in phrase.span}
    chosen = {at for option in scene.options for at in option.span}
    for option in scene.options:
        cues = scene.index.profiles[option.key].cues
        others = (at for at in names.get(option.span.start, ()) if at not in chosen and scene.stems[at] not in cues)
        counted = "." in option.key  # "Robin 3", in a list
        is_a_noun = spoken_habits().capitalises_nouns and option.key in scene.asked
        if is_a_noun or not any(
            scene.is_news(at) and not (counted and scene.utterance.words[at].isdigit()) for at in others
        ):
            yield option


def _mention(candidate: Candidate, scene: Scene, loose: list[int]) -> Mention:
    utterance, span = scene.utterance, candidate.span
    start = min(span.start, utterance.clause_at(span.start).start)
    end = max(span.end, utterance.clause_at(span.end - 1).end)
    lead, trail = Span(max(start, span.start - _REACH), span.start), Span(span.end, min(end, span.end + _REACH))
    return Mention(
        candidate,
        span,
        lead,
        trail,
        before=utterance.said(lead),
        is_bare=loose[span.start] - loose[start] + loose[end] - loose[span.end] == 0,
        is_negated=not _is_a_stance(candidate) and _is_unwanted(candidate, scene),
        is_former=not _is_a_stance(candidate) and _is_former(utterance, span),
    )


def _is_unwanted(candidate: Candidate, scene: Scene) -> bool:
    """ "Take Friday off" asks for leave, unless Friday is one of several choices that were made."""
    if polarity.is_negated(scene.utterance, candidate.span):
        return True
    if not (isinstance(candidate, Option) and _is_taken_off(scene.utterance, candidate.span)):
        return False
    held = (target.value for target in scene.by_key.get(candidate.key, ()))
    return any(isinstance(chosen, list) and candidate.values[0] in chosen for chosen in held)


def _among(mentions: list[Mention], scene: Scene) -> list[Mention]:
    """What candidates of one sort are to each other: a second thought, an alternative, or the ends of a range."""
    for mention in mentions:
        mention.role = _role(mention)
    telling = [one for one in mentions if _is_telling(one, scene)]
    dropped = set()
    for first, second in pairwise(telling):
        gap = Span(first.span.end, second.span.start)
        between = scene.utterance.said(gap) if len(gap) < _REACH else "…"
        first.is_former |= _is_outdated(scene.utterance, first.span, second.span)
        retracted = correcting.BARE_NO.fullmatch(between) and isinstance(first.candidate, Quantity | Day | Clock)
        past_its_noun = between.partition(" ")[2] if isinstance(first.candidate, Quantity) else ""
        links = (between, past_its_noun) if past_its_noun.startswith(",") else (between,)
        if (retracted or any(map(correcting.SECOND_THOUGHTS.fullmatch, links))) and not first.is_negated:
            second.span, second.lead, second.before = Span(first.span.start, second.span.end), first.lead, first.before
            second.role, second.is_negated, second.is_bare = first.role, False, first.is_bare
            dropped.add(first)
            continue
        if linking.OR.fullmatch(between) or (between == linking.TO and _is_on_a_scale(first, scene)):
            first.is_one_of_two = second.is_one_of_two = True
        elif linking.RANGE.fullmatch(between) or linking.BETWEEN.search(f"{first.before} … {between}"):
            first.role, second.role = "start", "end"
        elif between in linking.IN_A_LIST and isinstance(first.candidate, Option | Phrase):
            second.lead, second.before = first.lead, first.before  # the later members of a list share its lead
            second.is_negated |= first.is_negated and between == linking.AND
            first.trail = second.trail if not first.trail else first.trail
            continue
        if first.trail.end >= second.span.start and not isinstance(first.candidate, Phrase):
            noun = isinstance(first.candidate, Quantity | Option) and bool(gap)
            first.trail = Span(gap.start, gap.start + noun)
            second.lead = Span(max(second.lead.start, gap.start + noun), second.lead.end)
        elif first.trail.end >= second.span.start:
            first.trail, second.lead = gap, Span(max(second.lead.start, gap.start), second.lead.end)
    return [one for one in mentions if one not in dropped]


def _is_on_a_scale(mention: Mention, scene: Scene) -> bool:
    """ "Low to medium" is neither, though "change low to medium" is one."""
    candidate = mention.candidate
    plain = not (mention.role or correcting.CHANGE.search(mention.before))
    return plain and isinstance(candidate, Option) and not scene.index.profiles[candidate.key].role


def _is_telling(mention: Mention, scene: Scene) -> bool:
    candidate = mention.candidate
    if isinstance(candidate, Phrase):
        return candidate.firm or not candidate.everyday or lexicon.is_proper(scene.utterance.word(candidate.span.start))
    return candidate.firm or isinstance(candidate, Option) or scene.utterance.word(candidate.span.start)[0].isdigit()


def _role(mention: Mention) -> Role:
    if linking.FROM.search(mention.before):
        return "start"
    timed = isinstance(mention.candidate, Day | Clock | Moment | Quantity)
    goes_to = not timed and linking.TOWARDS.search(mention.before) and not correcting.CHANGE.search(mention.before)
    return "end" if goes_to or linking.UNTIL.search(mention.before) else ""


def _attach_namings(mentions: list[Mention], scene: Scene) -> None:
    """Each name of a field goes with one value: "2 adults 3 children", but "adults 2 children 3"."""
    starts, ends = [one.span.start for one in mentions], defaultdict(list)
    for mention in mentions:
        ends[mention.span.end].append(mention)
    said = scene.utterance.said
    for naming in scene.namings:
        start, end = naming.span.start, naming.span.end
        following = mentions[bisect_left(starts, end) : bisect_left(starts, end + 6)]
        after = [m for m in _named(following, naming, scene) if _is_linked(naming, m, scene)]
        after = [one for one in after if one.span.start <= after[0].span.start + isinstance(one.candidate, Phrase)]
        preceding = [m for gap in range(3) for m in ends.get(start - gap, ()) if m.naming is None]
        before = [
            m for m in _named(preceding, naming, scene) if linking.TO_ITS_FIELD.fullmatch(said(Span(m.span.end, start)))
        ]
        before = [one for one in before if one.candidate.firm or not isinstance(one.candidate, Phrase)]
        linked = after and (naming.is_statement or linking.FIRM.search(said(Span(end, after[0].span.start))))
        timed = after and after[0].span.start == end and isinstance(after[0].candidate, Day | Clock | Moment)
        is_verb = timed and lexicon.is_inflected_verb(said(naming.span))  # "started 8am finished 11am"
        for mention in after if linked or is_verb or not before else before:
            mention.naming = naming


def _is_linked(naming: Naming, mention: Mention, scene: Scene) -> bool:
    link, candidate = scene.utterance.said(Span(naming.span.end, mention.span.start)), mention.candidate
    if isinstance(candidate, Day) and naming.span.start - 1 in scene.taken and naming.span.start in scene.taken:
        return False  # "for 10 days now"
    if isinstance(candidate, Quantity) and (link in linking.NOT_TO_A_COUNT):
        return False  # "a room for 3" counts no rooms
    if isinstance(candidate, Phrase) and linking.TO_ANOTHER_THING.search(link):
        return False
    if isinstance(candidate, Phrase) and linking.PREPOSITION.search(link):
        is_a_place = any(scene.index.profiles[key].kind == "place" for key in naming.keys)
        return is_a_place and bool(linking.TO_A_PLACE.search(link))
    return bool(linking.TO_ITS_VALUE.fullmatch(link) or linking.BY_A_PRONOUN.fullmatch(link))


def _named(mentions: list[Mention], naming: Naming, scene: Scene) -> list[Mention]:
    profiles = [scene.index.profiles[key] for key in naming.keys]
    return [one for one in mentions if any(suits(one.candidate, profile) for profile in profiles)]


def _is_former(utterance: Utterance, span: Span) -> bool:
    return bool(
        not_meant.FORMERLY.search(utterance.before(span.start)) or not_meant.NO_LONGER.match(utterance.after(span, 7))
    )


def _is_outdated(utterance: Utterance, first: Span, second: Span) -> bool:
    """Whether the first of two values gives way to the second: "was 90, now 82"."""
    if second.start - first.end > _SAME_BREATH:
        return False
    before, around = utterance.before(first.start), utterance.said(Span(first.end, second.end + 2))
    return bool(not_meant.BUT_NOW.search(around) or (not_meant.WAS.search(before) and not_meant.NOW.search(around)))


def _is_taken_off(utterance: Utterance, span: Span) -> bool:
    before, after = utterance.before(span.start), utterance.word(span.end)
    return bool(
        not_meant.TAKE.search(before)
        if after in not_meant.TAKEN_OFF
        else after in not_meant.SWAPPED_FOR and not_meant.SWAP.search(before)
    )
