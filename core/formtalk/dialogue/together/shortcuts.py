"""What spares a person a tap: a box that is ready for their words, and ways past an optional question with no Skip.

Only a screen shows these. Words are read as answers to the open question, as at any other door.
"""

from dataclasses import dataclass, replace

from formtalk.dialogue.actions import Enter
from formtalk.dialogue.asking import questions, signposts
from formtalk.dialogue.tapping.taps import Tap, answers_to, for_question
from formtalk.dialogue.together.cards import asked_slot, card_for
from formtalk.drafts.draft import Draft
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.labels import labelled


@dataclass(frozen=True)
class Ahead:
    """The question after the open one. Answering it leaves that one empty."""

    text: str
    taps: tuple[Tap, ...]


def wants_typing(draft: Draft, sheet: Sheet) -> bool:
    """Whether words are the only way to answer: there is no card, and no button that gives a value."""
    question = draft.question
    if question is None or question.kind not in ("field", "follow_up") or question.options or card_for(draft, sheet):
        return False
    slot = sheet.slots.get(question.paths[0])
    return slot is not None and not answers_to(slot, sheet)


def question_ahead(draft: Draft, sheet: Sheet) -> Ahead | None:
    """Only after an optional question that is typed, and only one that is tapped, so no answer could be for either."""
    asked, due = asked_slot(draft.question, sheet), questions.still_to_ask(draft, sheet)
    if not (asked and wants_typing(draft, sheet)) or draft.agenda or sheet.needs(asked) or asked.field.is_list:
        return None
    if len(due) < 2 or due[0].path != asked.path or not _is_tapped(due[1], sheet):
        return None
    slot, question = due[1], questions.ask_for(due[1])
    then, signs = signposts.on_the_way(draft.but(question=question), sheet, question)
    if signs or card_for(then, sheet):
        return None
    taps = (tap for tap in for_question(question, sheet) if isinstance(tap.does, Enter))
    return Ahead(question.text, tuple(replace(tap, said=labelled(slot.label, tap.label)) for tap in taps))


def _is_tapped(slot: Slot, sheet: Sheet) -> bool:
    """Every answer that it can have is a button."""
    is_closed = slot.field.type in ("boolean", "choice", "rating")
    return is_closed and all(isinstance(tap.does, Enter) for tap in answers_to(slot, sheet))


def can_finish(draft: Draft, sheet: Sheet) -> bool:
    """Whether all that is left to ask is optional and on the screen, so that Save can stand beside it."""
    asked = asked_slot(draft.question, sheet)
    if asked is None or draft.stage != "collecting" or draft.agenda or not (draft.is_begun and sheet.complete):
        return False
    card = card_for(draft, sheet)
    shown = card.paths if card else [asked.path]
    given = {path for path, slot in sheet.slots.items() if slot.answered}
    if card and (given <= {*shown} or any(slot.field.required for slot in card.slots)):
        return False  # it would come up halfway through the card, and move the rows under a finger
    return all(slot.path in shown for slot in questions.still_to_ask(draft, sheet))
