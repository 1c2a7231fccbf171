"""From placements to tool calls, and to the question about whatever stayed unclear."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from formtalk.drafts.draft import Question
from formtalk.drafts.tools import AddItem, ItemValue, SetField
from formtalk.drafts.vetting import Tool
from formtalk.forms.definition import Value
from formtalk.forms.labels import field_in_words, labelled
from formtalk.languages.catalogue import _
from formtalk.languages.en import calendar, clock, glosses, lexicon, names, numbers, signs, topics
from formtalk.languages.en.remarks import corrections, yes_and_no
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders import people, polarity
from formtalk.reading.finders.candidates import Unclear
from formtalk.reading.matching.bidding.assignment import Placement
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span
from formtalk.text import listing, quoted

_MOST_RIVALS = 4


def with_names_split(placed: list[Placement], scene: Scene) -> list[Placement]:
    return [part for one in placed for part in (_name_parts(one, scene) if one.target.parts else [one])]


def with_articles(placed: list[Placement], scene: Scene) -> list[Placement]:
    """In other languages, a town keeps its article and a surname its particles: "le mans", "de la Torre"."""
    utterance = scene.utterance

    def whole(one: Placement) -> Placement:
        if one.target.profile.name_part == topics.SURNAME and one.value == utterance.quote(one.span):
            return replace(one, value=people.with_particles(utterance, one.span))
        at = one.span.start - 1
        is_an_article = utterance.word(at) == glosses.THE and utterance.tokens[at].is_gloss
        stands_alone = is_an_article and not (at and utterance.tokens[at - 1].start == utterance.tokens[at].start)
        if not (stands_alone and one.target.profile.is_region and one.value == utterance.quote(one.span)):
            return one
        return replace(one, value=utterance.quote(Span(at, one.span.end)))

    return list(map(whole, placed))


def _name_parts(placement: Placement, scene: Scene) -> list[Placement]:
    if placement.rivals or isinstance(placement.value, Unclear):
        return [placement]
    utterance, (first, last) = scene.utterance, placement.target.parts
    given, family = people.parts_of(utterance, placement.span)
    habits = spoken_habits()
    opens = utterance.quote(Span(placement.span.start, placement.span.start + 1)).lower()
    may_be_one = opens in habits.particles or len(placement.span) == habits.family_names
    if last.asked and not first.asked and may_be_one and utterance.is_glossed and not placement.named:
        return [replace(placement, target=last)]  # "Le Goff", "Ferrer Gil"
    is_given = utterance.words[placement.span.end - 1] in signs.SECOND_GIVEN_NAMES | habits.second_given_names
    is_two_given = (
        is_given and len(given) == 1 and (len(family) == 1 or utterance.words[family.start] in names.PARTICLES)
    )
    if habits.family_names > 1 and len(placement.span) == 3 and given != family and not is_two_given:
        placement = replace(placement, likely=True)  # two given names, or two surnames
    if first.asked and not last.asked and (last.value is not None or is_two_given):
        return [replace(placement, target=first)]
    if given != family:
        pairs = ((first, given), (last, family))
        return [replace(placement, target=to, span=span, value=utterance.quote(span)) for to, span in pairs if span]
    if first.asked != last.asked or names.BEFORE_A_GIVEN_NAME.search(utterance.before(given.start)):
        return [replace(placement, target=last if last.asked and not first.asked else first)]
    # Family names are far more varied than given ones, so a word that no dictionary has is likelier one of them.
    formal = last.asked and not lexicon.is_proper(utterance.words[given.start])
    return [replace(placement, target=last) if formal else replace(placement, target=first, rivals=(last,))]


def is_settled(placement: Placement) -> bool:
    return not (placement.rivals or isinstance(placement.value, Unclear))


def with_single_items(placed: list[Placement], scene: Scene) -> list[Placement]:
    """ "A sofa" counts one."""
    counts = [t for t in scene.targets if t.new_in and t.field.type == "integer" and t.field.required]
    found = list(placed)
    for one in placed:
        own = [count for count in counts if count.new_in == one.target.new_in]
        if len(own) == 1 and one.target.field.choices and (article := _article_of(one, scene)):
            near = Span(article.start - 2, one.span.end + 2)
            if not any(other.target is own[0] and other.span.overlaps(near) for other in found):
                is_plain = scene.utterance.said(article) in numbers.COUNTS_OF_A_NOUN
                found.append(Placement(own[0], article, 1, likely=one.likely or not is_plain))
    return found


def _article_of(placement: Placement, scene: Scene) -> Span | None:
    """The word before a choice that makes it a single thing."""
    utterance, start = scene.utterance, placement.span.start
    lead = Span(max(utterance.clause_at(start).start, start - 3), start)
    if not scene.taken.isdisjoint(lead) or signs.SEVERAL.search(utterance.said(lead)):
        return None
    last = utterance.words[placement.span.end - 1]
    before = lead if lexicon.singular(last) == last else Span(lead.start, start - 1)
    return next((Span(at, at + 1) for at in before if utterance.words[at] in signs.ONE_OF), None)


def with_likely_readings(placed: list[Placement]) -> list[Placement]:
    """An unclear value that has a likely reading is offered as that."""
    unclear = (one for one in placed if isinstance(one.value, Unclear) and not one.rivals)
    likely = {one: one.value.likely for one in unclear if isinstance(one.value, Unclear)}
    return [one if (value := likely.get(one)) is None else replace(one, value=value, likely=True) for one in placed]


def calls_for(placed: list[Placement], scene: Scene) -> list[Tool]:
    by_target: dict[Target, list[Placement]] = defaultdict(list)
    by_list: dict[str, list[Placement]] = defaultdict(list)
    for one in filter(is_settled, placed):
        (by_list[one.target.new_in] if one.target.new_in else by_target[one.target]).append(one)
    calls: list[Tool] = []
    for target, same in by_target.items():
        if (value := _joined(same, scene)) is not None:
            calls.append(SetField(field=target.path, value=value, quote=_quote(same, scene)))
    for path, members in by_list.items():
        calls += (AddItem(field=path, values=tuple(_item_values(item, scene))) for item in _items(members, scene))
    return calls


def _quote(same: list[Placement], scene: Scene) -> str:
    """A yes or no that is read off a remark has the whole remark for its source."""
    utterance = scene.utterance
    span = Span(min(one.span.start for one in same), max(one.span.end for one in same))
    first = same[0]
    remark = first.mention and (first.target.field.type == "boolean" or first.value == "" or first.mention.is_negated)
    clause = utterance.clause_at(span.start)
    return utterance.quote(Span(min(clause.start, span.start), max(clause.end, span.end)) if remark else span)


def _joined(same: list[Placement], scene: Scene) -> Value | None:
    target, value = same[0].target, same[0].value
    if target.field.type != "choices":
        return None if isinstance(value, Unclear) else value
    dropped = {one.value for one in same if one.mention and one.mention.is_negated}
    added = [str(one.value) for one in same if one.value and one.value not in dropped]
    held = target.value if isinstance(target.value, list) else []
    if value == "":
        return []
    if not added and dropped.isdisjoint(held):
        return None
    replaces = not (scene.is_adding or dropped) and (target.asked or scene.says(corrections.ONLY))
    kept = [] if replaces else [one for one in held if one not in dropped]
    return [*(one for one in kept if not (added and _means_none(target, one))), *added]


def _means_none(target: Target, value: str) -> bool:
    return polarity.is_catch_all(target.field, value) and not value.lower().startswith(yes_and_no.OTHER)


def _items(members: list[Placement], scene: Scene) -> list[list[Placement]]:
    """A clause starts a new item when it gives a field that the last item has; so does a field's second value."""
    clauses: dict[Span, list[Placement]] = defaultdict(list)
    for one in sorted(members, key=lambda one: one.span):
        clauses[scene.utterance.clause_at(one.span.start)].append(one)
    items: list[list[Placement]] = [[]]
    for together in clauses.values():
        if any(_clashes(one, items[-1]) for one in together):
            items.append([])
        for one in together:
            items += [[]] if _clashes(one, items[-1]) else []
            items[-1].append(one)
    shared = [one for one in members if _is_for_all(one, scene) and sum(m.target is one.target for m in members) == 1]
    return [[*item, *(one for one in shared if one not in item)] for item in items]


def _is_for_all(placement: Placement, scene: Scene) -> bool:
    """ "Monday: taxi 20, lunch 15", or "both on Monday"."""
    utterance, span = scene.utterance, placement.span
    heads = span.start == 0 and utterance.word(span.end) == ":"
    if placement.target.field.type == "integer":  # "one tray each of the wings and the salad"
        return not signs.EVERY_ITEM.isdisjoint(utterance.words[span.end : span.end + 4])
    return placement.target.field.type == "date" and (
        heads or bool(calendar.ALL_ON.search(utterance.before(span.start)))
    )


def _clashes(placement: Placement, item: list[Placement]) -> bool:
    same = [one for one in item if one.target is placement.target]
    echoes = len(item) == len(same) and placement.target.field.choices and same and same[0].value == placement.value
    return bool(same) and placement.target.field.type != "choices" and not echoes


def _item_values(item: list[Placement], scene: Scene) -> Iterator[ItemValue]:
    for target in dict.fromkeys(one.target for one in item):
        same = [one for one in item if one.target is target]
        if (value := _joined(same, scene)) is not None:
            yield ItemValue(field=target.field.name, value=value, quote=_quote(same, scene))


def _in_words(target: Target, scene: Scene) -> str:
    slot = scene.sheet.slots.get(target.path)
    return slot.in_words if slot and slot.item_name else field_in_words(target.label)


def question_about(placed: list[Placement], scene: Scene) -> tuple[Placement, Question] | None:
    """One question at a time, the asked field's first. A new item's gaps are asked about once it exists."""
    doubts = [one for one in placed if not is_settled(one) and len(one.rivals) < _MOST_RIVALS]
    doubts = [one for one in doubts if not any(target.new_in for target in (one.target, *one.rivals))]
    doubt = min(doubts, key=lambda one: not one.target.asked, default=None)
    if doubt is None:
        return None
    target, span = doubt.target, doubt.span
    has_a_daypart = target.field.type == "datetime" and scene.utterance.word(span.end) in clock.DAYPARTS
    words = scene.utterance.quote(Span(span.start, span.end + has_a_daypart))
    if isinstance(doubt.value, Unclear) and not doubt.rivals:
        text, options = doubt.value.question, doubt.value.options
        if not (target.asked or target.label.lower() in text.lower()):
            text = labelled(target.label, text)
        return doubt, Question(kind="follow_up", text=text, paths=(target.path,), words=words, options=options)
    targets = (target, *doubt.rivals)
    text = _("Is {words} {fields}?", words=quoted(words), fields=listing((_in_words(t, scene) for t in targets), "or"))
    paths, labels = tuple(one.path for one in targets), tuple(one.label for one in targets)
    return doubt, Question(kind="which_field", text=text, paths=paths, words=words, options=labels)
