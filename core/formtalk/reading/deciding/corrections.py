"""Remarks about an answer, as against answers: clear it, it's wrong, I don't know it, not that but this."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from formtalk.drafts.answers import item_of, without_ids
from formtalk.drafts.sheet import Slot
from formtalk.drafts.tools import ClearField, MarkField, RemoveItem, SetField
from formtalk.drafts.vetting import Tool
from formtalk.languages.en import calendar, signs
from formtalk.languages.en.remarks import asides
from formtalk.languages.en.remarks import corrections as english
from formtalk.reading.finders.candidates import Option, Phrase, Unclear
from formtalk.reading.finders.typed_values import Anchors, value_of
from formtalk.reading.matching.fields.namings import Naming
from formtalk.reading.matching.fields.targets import item_named, target_for
from formtalk.reading.matching.mentioned.mentions import Mention, sort_of, suits
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message import commands
from formtalk.reading.message.utterance import Span
from formtalk.reading.reading import Act

_LONGEST = 16
_MAY_CORRECT = 0.15


@dataclass
class Repairs:
    calls: list[Tool] = field(default_factory=list)
    act: Act | None = None
    about: str | None = None
    last: str | None = None
    """What the last clause asked for, which "… and the cabin" asks for again."""


def find_repairs(scene: Scene) -> Repairs:
    """Marks the clauses that it reads as spent."""
    found, utterance = Repairs(), scene.utterance
    for clause in utterance.clauses if scene.sheet.item_names else ():  # first, since they settle which item is open
        scene.spent.update(_about_an_item(clause, scene, found))
    scene.spent.update(_about_a_computed_field(scene, found))
    for naming in scene.namings:
        clause = utterance.clause_at(naming.span.start)
        if len(clause) <= _LONGEST and scene.spent.isdisjoint(clause) and _about_a_field(clause, naming, scene, found):
            scene.spent.update(clause)
    scene.spent.update(_removes_it(scene, found))
    return found


def _around(clause: Span, span: Span, scene: Scene) -> str:
    """The clause with an X in place of the span."""
    words = scene.utterance.words
    return _plain([*words[clause.start : span.start], "X", *words[span.end : clause.end]])


def _plain(words: list[str]) -> str:
    return " ".join(word for word in words if word not in asides.AROUND_A_FIELD)


def _meaning_of(clause: Span, naming: Naming, scene: Scene, last: str | None) -> str | None:
    """A field's name alone asks to change it at the review, and elsewhere carries on the clause before."""
    said, utterance = _around(clause, naming.span, scene), scene.utterance
    if said != "X":
        return next((meaning for meaning, pattern in english.ABOUT_A_FIELD.items() if pattern.fullmatch(said)), None)
    if scene.is_reviewing and len(utterance.clauses) == 1 and not scene.choice_spans:
        return "change"
    return last if utterance.word(clause.start - 1) in signs.LIST_LINKS else None


def _about_a_field(clause: Span, naming: Naming, scene: Scene, found: Repairs) -> bool:
    meaning = _meaning_of(clause, naming, scene, found.last)
    slot = _slot_named(naming, scene) if meaning else None
    if meaning == "show" and not (slot and slot.entry):
        meaning = "why" if slot and calendar.DEFINITE.isdisjoint(scene.utterance.words) else None
    found.last = meaning if meaning in ("clear", "skip") else None
    if meaning is None or (scene.story and len(scene.utterance.clauses) > 2):
        return False
    if slot is None:
        found.act = found.act or ("change" if meaning in ("change", "clear") else None)
        return found.act is not None
    quote = scene.utterance.quote(clause)
    if meaning in ("none", "not_applicable") and slot.field.type in ("boolean", "choices", "choice", "integer"):
        return False
    if meaning == "none" and (slot.field.required or not naming.exact):
        return False
    meaning = "skip" if meaning == "none" else meaning
    if meaning == "clear" or (meaning == "skip" and slot.answered):
        found.calls.append(ClearField(field=slot.path, quote=quote))
    elif mark := commands.mark_meant({meaning}):
        found.calls.append(MarkField(field=slot.path, mark=mark, quote=quote))
    else:
        found.act, found.about = cast("Act", meaning), slot.path
    return True


def _slot_named(naming: Naming, scene: Scene) -> Slot | None:
    named = (slot for slot in scene.sheet.slots.values() if without_ids(slot.path) in naming.likeliest)
    slots = [slot for slot in named if item_of(slot.path) in ("", scene.item[0])]
    slots = [slot for slot in slots if slot.path in scene.asked] or slots
    return slots[0] if len(slots) == 1 else None


def _about_an_item(clause: Span, scene: Scene, found: Repairs) -> Span:
    """The words that remove an item or keep it. A reason may follow them."""
    utterance, nothing = scene.utterance, Span(0, 0)
    said = utterance.said(clause)
    is_about_one = english.REMOVING.search(said) or signs.KEEPS.search(said)
    named = item_named(utterance, scene.sheet, set(utterance.all) - set(clause)) if is_about_one else None
    if named is None:
        return nothing
    around = _around(clause, named[1], scene)
    if not (match := english.REMOVES_AN_ITEM.match(around)):
        return clause if signs.KEEPS.search(said) and around.endswith("X") else nothing
    gives_a_value = any(at in scene.taken for at in range(named[1].end, clause.end))
    if gives_a_value or english.IN_EXCHANGE.search(around, match.end()):
        return nothing
    found.calls.append(RemoveItem(item=named[0], quote=utterance.quote(clause)))
    return Span(clause.start, max(clause.end, named[1].end))


def _about_a_computed_field(scene: Scene, found: Repairs) -> Iterator[int]:
    """ "Total $35" is no further expense. Said alone, it goes to its field, whose refusal says why it cannot be set."""
    utterance = scene.utterance
    for slot in scene.sheet.rows.values():
        label = utterance.locate(slot.field.label) if slot.field.compute and not slot.item_name else None
        if label is None:
            continue
        following = range(label.end, utterance.clause_at(label.start).end)
        given = next((one.span for one in scene.typed if one.firm and one.span.start in following), None)
        if given and not any(map(scene.is_content, range(label.end, given.start))):
            words, value = Span(label.start, given.end), utterance.quote(given)
            if scene.taken <= set(words):
                found.calls.append(SetField(field=slot.path, value=value, quote=utterance.quote(words)))
            yield from words


def _removes_it(scene: Scene, found: Repairs) -> Span:
    """ "You don't need my phone number, take it off"."""
    utterance, named = scene.utterance, [one for one in scene.namings if one.exact]
    slot = _slot_named(named[0], scene) if len(named) == 1 and not (scene.story or scene.options) else None
    if slot and slot.answered and not slot.field.is_list:
        for clause in (one for one in utterance.clauses if one.start >= named[0].span.end):
            if english.REMOVES_IT.fullmatch(_plain(utterance.words[clause.start : clause.end])):
                found.calls.append(ClearField(field=slot.path, quote=utterance.message))
                found.act = None
                return Span(0, clause.end)
    return Span(0, 0)


def old_values(mentions: list[Mention], scene: Scene) -> dict[Mention, str]:
    """The values that a message names only to have them replaced, each with the path that holds it."""
    firm = [one for one in mentions if one.candidate.firm and not isinstance(one.candidate, Phrase)]
    sorts = Counter(sort_of(one.candidate) for one in firm) if scene.corrects > _MAY_CORRECT and len(firm) < 8 else {}
    beside_another = [one for one in firm if sorts.get(sort_of(one.candidate)) == 2]
    doubted = [one for one in mentions if one.is_negated or one.is_former or _is_being_replaced(one, scene)][:8]
    holders = {mention: list(_holders(mention, scene)) for mention in doubted or beside_another}
    found = {mention: paths[0] for mention, paths in holders.items() if len(paths) == 1}
    return found if doubted or len(found) < len(beside_another) else {}


def _is_being_replaced(mention: Mention, scene: Scene) -> bool:
    after, candidate = scene.utterance.after(mention.span), mention.candidate
    if isinstance(candidate, Option) and english.FROM_ONE_TO_ANOTHER.search(f"{mention.before} X {after}"):
        return not scene.index.profiles[candidate.key].role
    is_exchanged = english.IN_EXCHANGE.match(after) and english.REPLACING.search(mention.before)
    return bool(is_exchanged or english.WAS_WRONG.match(after))


def _holders(mention: Mention, scene: Scene) -> Iterator[str]:
    candidate, utterance = mention.candidate, scene.utterance
    for slot in scene.sheet.slots.values():
        if slot.value is None or slot.field.type in ("choices", "location") or slot.field.is_file:
            continue
        if not suits(candidate, target_for(slot, scene.index).profile):
            continue
        value = value_of(candidate, utterance, slot.field, scene.context, Anchors(current=slot.value))
        if isinstance(candidate, Phrase):
            same = str(value).casefold() == str(slot.value).casefold()
        else:
            readings = value.readings if isinstance(value, Unclear) else (value,)
            same = any(str(one) in (str(slot.value), str(slot.value).rstrip("0").rstrip(".")) for one in readings)
        if same:
            yield slot.path
