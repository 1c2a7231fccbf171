"""How the conversation answers what is not a value: commands, confirmations and small talk."""

from collections.abc import Callable
from dataclasses import dataclass

from formtalk.dialogue import offers, wording
from formtalk.dialogue.asking import questions
from formtalk.drafts.answers import Change, differences
from formtalk.drafts.dispatch import fresh_answers
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.languages.catalogue import _
from formtalk.reading.reading import Act


@dataclass(frozen=True)
class Move:
    draft: Draft
    note: str = ""
    question: Question | None = None
    """What to ask now. With none, the next question in the form's order."""
    changes: tuple[Change, ...] = ()


def perform(act: Act, draft: Draft, sheet: Sheet, about: str | None) -> Move:
    """Every act but a confirmed save, which is the engine's alone."""
    path = about or next(iter(draft.question.paths if draft.question else ()), "")
    return _ACTS[act](draft, sheet, sheet.slots.get(path))


def leave(draft: Draft, slot: Slot) -> Draft:
    """Move on from a field: for good if it is optional, for now if not."""
    if slot.missing:
        return draft.but(postponed=(*(path for path in draft.postponed if path != slot.path), slot.path))
    return draft if slot.path in draft.passed else draft.but(passed=(*draft.passed, slot.path))


def cancelled(draft: Draft) -> Move:
    return Move(draft.but(stage="cancelled"), _("Cancelled. Nothing was saved."))


def _yes(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    match draft.question:
        case Question(kind="cancel"):
            return cancelled(draft)
        case Question(kind="start_over"):
            cleared = draft.changed(differences(draft.answers, fresh_answers(sheet.form, sheet.context)))
            fresh = Draft(answers=cleared.answers, revision=cleared.revision, steps=cleared.steps, started_over=True)
            return Move(fresh, _("Cleared. Say “undo” if you want it all back."))
        case Question(kind="offer" | "replace") as offer:
            return Move(offers.taken(draft, offer), changes=offer.proposed)
        case Question(kind="another_item") if slot:
            return Move(draft, question=questions.ask_for(slot))
        case Question() as asked if slot and slot.field.type in ("file", "files"):
            return Move(draft, question=asked.but(text=_("Attach it when you're ready.")))
    return Move(draft, question=draft.question)


def _no(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    match draft.question:
        case Question(kind="cancel" | "start_over"):
            return Move(draft, _("Carrying on."))
        case Question(kind="offer") as offer if offer.otherwise or (slot and not slot.answered):
            return Move(offers.declined(draft, offer), question=offers.instead(offer, sheet))
        case Question(kind="offer" | "replace") as offer:
            return Move(offers.declined(draft, offer), _("Left as it was."))
        case Question(kind="which_field"):
            return Move(draft, _("Left as it was."))
        case Question(kind="review"):
            return _change(draft, sheet, None)
    if slot is None or slot.missing:
        return Move(draft, question=draft.question)
    return Move(leave(draft, slot), "" if slot.answered else _("Left empty."))


def _skip(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    if slot is None:
        return Move(draft, _("There's nothing to skip."))
    if sheet.needs(slot) and not slot.missing:
        return Move(draft, _("I can't skip this one."))
    if not slot.missing:
        return Move(leave(draft, slot), _("Left as it was.") if slot.entry else "" if slot.items else _("Skipped."))
    only = len(sheet.missing) == 1
    return Move(
        leave(draft, slot), _("This one is required.") if only else _("That one is required, so I'll come back to it.")
    )


def _done(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    if slot and slot.items and sheet.missing:
        return Move(leave(draft, slot))
    if sheet.missing:
        return Move(draft, " ".join([_("Not quite yet."), wording.whats_left(sheet)]))
    return Move(draft.but(finishing=True), _("It can't be saved yet.") if sheet.failed_checks else "")


def _undo(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    earlier, changes = draft.undone()
    if not changes:
        return Move(draft, _("There's nothing to undo."), draft.question)
    paths = {change.path for change in changes}
    return Move(
        earlier.but(passed=tuple(path for path in draft.passed if path not in paths)), _("Undone."), None, changes
    )


def _change(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    if slot:
        return Move(
            draft, _("It says {value} now.", value=sheet.shown(slot)) if slot.entry else "", questions.ask_for(slot)
        )
    return Move(draft, question=(draft.question or questions.review()).but(text=_("What would you like to change?")))


def _hold(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    unsaved = [_("Nothing is saved until you confirm.")] if draft.stage == "reviewing" else []
    return Move(draft, " ".join([_("Take your time."), *unsaved]), draft.question)


def _why(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    return Move(draft, wording.why(slot) if slot else sheet.form.description or _(wording.HELP), draft.question)


def _side_question(draft: Draft, sheet: Sheet, slot: Slot | None) -> Move:
    if draft.stage == "reviewing":
        return Move(
            draft, _("I can only help with filling in this form. Nothing is saved until you confirm."), draft.question
        )
    known = [_("About this question: {help}", help=slot.field.help)] if slot and slot.field.help else []
    return Move(
        draft, " ".join([_("I can't answer that; I can only help with filling in this form."), *known]), draft.question
    )


_Handler = Callable[[Draft, Sheet, Slot | None], Move]


def _saying(words: Callable[[Sheet], str]) -> _Handler:
    return lambda draft, sheet, slot: Move(draft, words(sheet), draft.question)


_ACTS: dict[Act, _Handler] = {
    "yes": _yes,
    "no": _no,
    "save": _done,
    "done": _done,
    "skip": _skip,
    "undo": _undo,
    "change": _change,
    "why": _why,
    "side_question": _side_question,
    "cancel": lambda draft, sheet, slot: Move(draft, question=questions.cancel()),
    "start_over": lambda draft, sheet, slot: Move(draft, question=questions.start_over()),
    "hold": _hold,
    "repeat": _saying(lambda sheet: ""),
    "whats_left": _saying(wording.whats_left),
    "show": _saying(wording.record_in_words),
    "help": _saying(lambda sheet: _(wording.HELP)),
    "complaint": _saying(wording.apology),
    "too_much": _saying(lambda sheet: _("That's more than I can read at once. Please send it in smaller parts.")),
    "greeting": _saying(lambda sheet: _("Hello!")),
    "thanks": _saying(lambda sheet: _("You're welcome.")),
}
