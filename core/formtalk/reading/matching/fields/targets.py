"""The places that a value from this message could go to."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace

from formtalk.drafts.answers import item_of, path_in, without_ids
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.definition import Field, Value
from formtalk.forms.field_types.field_work import in_plain_type
from formtalk.languages.catalogue import _
from formtalk.languages.en import vocabulary
from formtalk.languages.en.cues import correcting
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.patterns import phrases
from formtalk.reading.matching.fields.profiles import FormIndex, Profile
from formtalk.reading.message.utterance import Span, Utterance, in_english
from formtalk.reading.reading import Situation


@dataclass(frozen=True, eq=False)
class Target:
    path: str
    field: Field
    profile: Profile
    label: str
    value: Value | None = None
    """What it holds, unless that is only a default."""
    asked: bool = False
    new_in: str = ""
    """The list that gains an item when this takes a value."""
    parts: tuple["Target", ...] = ()
    """For a whole name on a form that keeps its parts apart: the first name, then the last."""

    @property
    def takes_several(self) -> bool:
        return bool(self.new_in) or self.field.type == "choices"


def asked_paths(situation: Situation) -> tuple[str, ...]:
    """A point of the critique asks for a yes or a no, unless it asks for more words."""
    question, slots = situation.question, situation.sheet.slots
    if question is None or question.kind in ("which_field", "offer", "replace"):
        return ()
    return tuple(path for path in question.paths if path in slots)


def targets_of(sheet: Sheet, index: FormIndex, asked: tuple[str, ...], item: str) -> list[Target]:
    """Of the items that lists already have, only `item` is open to this message."""
    found: list[Target] = []
    for slot in sheet.slots.values():
        if not _is_worded(slot.field) or (item_of(slot.path) not in ("", item) and slot.path not in asked):
            continue
        if not slot.field.is_list:
            found.append(target_for(slot, index, slot.path in asked))
        elif not item.startswith(f"{slot.path}[") or slot.path in asked:
            found += _new_item(slot, index, slot.path in asked)
    return [*found, *_whole_names(found)]


def _is_worded(field: Field) -> bool:
    return not field.is_file and field.type != "location"


def target_for(slot: Slot, index: FormIndex, asked: bool = False) -> Target:
    given = slot.value if slot.entry and slot.entry.evidence.source != "default" else None
    return Target(
        slot.path, in_plain_type(slot.field), index.profiles[without_ids(slot.path)], slot.label, given, asked
    )


def _new_item(slot: Slot, index: FormIndex, asked: bool) -> Iterator[Target]:
    for field in slot.field.fields:
        profile = index.profiles.get(path_in(without_ids(slot.path), field.name))
        if profile and _is_worded(field) and not field.is_list and not field.retired:
            yield Target(path_in(slot.path, field.name), profile.field, profile, field.label, None, asked, slot.path)


def _whole_names(targets: list[Target]) -> Iterator[Target]:
    people = [target for target in targets if target.profile.kind == "person"]
    firsts, lasts = ([one for one in people if one.profile.name_part == part] for part in ("forename", "surname"))
    for first, last in zip(firsts, lasts, strict=False):
        asked = first.asked or (last.asked and first.value is None)
        held = first.value if last.value else None
        yield replace(first, label=_("Name"), value=held, asked=asked, parts=(first, last))


def item_named(utterance: Utterance, sheet: Sheet, skipped: Set[int]) -> tuple[str, Span] | None:
    """The one item that a message points at: "expense 2", "the last one", "the taxi"."""
    lists = [slot for slot in sheet.slots.values() if slot.items]
    for find in (_by_place, _by_content):
        found = [pair for slot in lists for pair in find(utterance, slot, sheet) if skipped.isdisjoint(pair[1])]
        items = [item for item, _words in found]
        most = max(map(items.count, items), default=0)
        if len({item for item in items if items.count(item) == most}) == 1:
            return next(pair for pair in found if items.count(pair[0]) == most)
    return None


def _by_place(utterance: Utterance, slot: Slot, sheet: Sheet) -> Iterator[tuple[str, Span]]:
    shape = phrases(correcting.ITEM_BY_PLACE.format(noun=re.escape(in_english(slot.field.item_noun))))
    for match, span in utterance.spelled.find(shape):
        place = (
            correcting.ITEM_PLACES.get(match["word"], len(slot.items))
            if match["word"]
            else int(match["number"] or match["nth"])
        )
        if 1 <= place <= len(slot.items):
            yield slot.items[place - 1], span


def _by_content(utterance: Utterance, slot: Slot, sheet: Sheet) -> Iterator[tuple[str, Span]]:
    for item in slot.items:
        for field in slot.field.fields:
            inner = sheet.slots.get(path_in(item, field.name))
            if inner and inner.entry and field.type in ("text", "name", "choice"):
                shown = sheet.shown(inner)
                aliases = (said for said, value in field.choice_spellings.items() if value == inner.value)
                spellings = (shown, inner.entry.evidence.quote, *shown.split(), *aliases)
                telling = (words for words in spellings if len(words) > 2 and words not in FUNCTION_WORDS)
                spans = (utterance.locate(words + ending) for words in telling for ending in ("", vocabulary.PLURAL))
                if span := next(filter(None, spans), None):
                    yield item, span
