"""The one-tap answers that go with the open question."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from formtalk.dialogue.actions import Action, Enter, Pick
from formtalk.dialogue.asking.questions import MOST_CHOICES_LISTED, yes_or_no
from formtalk.dialogue.tapping.likely_days import likely_days
from formtalk.drafts.draft import Question
from formtalk.drafts.sheet import Sheet, Slot, entry_in_words
from formtalk.drafts.tools import MarkField, SetField
from formtalk.forms.definition import Value
from formtalk.forms.values import type_of
from formtalk.languages.catalogue import N_, _
from formtalk.text import shortened

OPENERS = {
    "signature": N_("Sign"),
    "location": N_("Give my position"),
    "barcode": N_("Scan the code"),
    "files": N_("Attach files"),
    "rating": N_("Rate"),
}
"""By type, the words of the button that opens its dialog."""


@dataclass(frozen=True)
class Tap:
    label: str
    does: Action | Literal["example", "open"]
    text: str = ""
    """The example to send, or the path whose widget to open."""
    id: str = ""
    said: str = ""
    """What stands for it in the transcript, if its label would not do."""


def for_question(question: Question | None, sheet: Sheet) -> list[Tap]:
    """The question's own options come first."""
    if question is None:
        return []
    found = [Tap(option, Pick(place)) for place, option in enumerate(question.options)]
    slot = sheet.slots.get(question.paths[0]) if question.paths and question.kind != "language" else None
    if slot and question.kind == "offer":
        found += [tap for tap in _other_choices(slot, question, sheet) if tap.label not in question.options]
    elif question.kind == "field":
        found += _suggestions(question, sheet)
    if slot and (
        question.kind in ("field", "follow_up") or (question.otherwise and question.otherwise.kind == "field")
    ):
        found += [tap for tap in _for_field(slot, question, sheet) if tap not in found]
    if question.offers_widget and not any(tap.does == "open" for tap in found):
        found += _widgets(question, sheet)
    return found


def choices_for(question: Question | None, sheet: Sheet) -> tuple[str, ...]:
    """For a door with no actions: each answer that the question offers, as the message that gives it."""
    if question is None or question.options or question.kind != "field":
        return question.options if question else ()
    if (slot := sheet.slots.get(question.paths[0])) is None:
        return ()
    if slot.field.type == "rating":
        return tuple(map(str, slot.field.scale))
    return yes_or_no() if slot.field.type == "boolean" else tuple(slot.field.choice_labels.values())


def _setting(slot: Slot, label: str, value: Value) -> Tap:
    return Tap(label, Enter([SetField(field=slot.path, value=value)]))


def _suggestions(question: Question, sheet: Sheet) -> list[Tap]:
    return [
        _setting(slot, shortened(entry_in_words(slot.field, entry, sheet.context)), entry.value)
        for change in question.proposed
        if (entry := change.after) and entry.value is not None and (slot := sheet.slots.get(change.path))
    ]


def _other_choices(slot: Slot, offer: Question, sheet: Sheet) -> list[Tap]:
    family = type_of(slot.field).family
    if family not in ("choice", "choices") and slot.field.type != "rating":
        return []
    values = [change.after.value for change in offer.proposed if change.path == slot.path and change.after]
    offered = [_setting(slot, "", value).does for value in values if value is not None]
    replaces_several = family == "choices" and slot.value
    return [
        tap for tap in answers_to(slot, sheet) if tap.does == "open" or not (replaces_several or tap.does in offered)
    ]


def _for_field(slot: Slot, question: Question, sheet: Sheet) -> list[Tap]:
    found = [] if question.options else answers_to(slot, sheet)
    if slot.field.allow_unknown:
        found.append(Tap(_("I don't know"), Enter([MarkField(field=slot.path, mark="unknown")])))
    if not sheet.needs(slot):
        found += [Tap(_("Skip"), "skip"), *([Tap(_("Go to the review"), "done")] if sheet.complete else [])]
    return found


def _widgets(question: Question, sheet: Sheet) -> list[Tap]:
    """One for each field that the question is about. A list has no widget."""
    slots = [slot for path in question.paths if (slot := sheet.slots.get(path)) and not slot.field.is_list]
    if len(slots) == 1:
        return [Tap(_("Enter it directly"), "open", slots[0].path)]
    return [Tap(_("Enter {answer} directly", answer=slot.in_words), "open", slot.path) for slot in slots]


def answers_to(slot: Slot, sheet: Sheet) -> list[Tap]:
    setting = partial(_setting, slot)
    if slot.field.is_list:
        return []
    if slot.field.type == "rating":
        return [setting(str(point), point) for point in slot.field.scale]
    if opener := OPENERS.get(slot.field.type):
        return [Tap(_(opener), "open", slot.path)]
    if slot.field.is_file:
        return [Tap(_("Attach a file"), "open", slot.path)]
    choices = slot.field.choices
    match type_of(slot.field).family:
        case "boolean":
            return [setting(_("Yes"), True), setting(_("No"), False)]
        case "date":
            return [setting(label, day) for day, label in likely_days(slot.field, sheet.context).items()]
        case "choice" if len(choices) <= MOST_CHOICES_LISTED:
            return [setting(choice.label, choice.value) for choice in choices]
        case "choice":
            return [Tap(_("Choose from the list"), "open", slot.path)]
        case "choices":
            single = [setting(one.label, [one.value]) for one in choices] if len(choices) <= MOST_CHOICES_LISTED else []
            return [*single, Tap(_("Choose several"), "open", slot.path)]
    return []
