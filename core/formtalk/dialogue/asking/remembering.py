"""Offering a person the answers from their last record. They are taken only on a yes."""

from formtalk.dialogue.asking.questions import yes_or_no
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, entry_in_words
from formtalk.languages.catalogue import _, ngettext


def instead_of(question: Question | None, draft: Draft, sheet: Sheet) -> Question | None:
    """The offer, if the question asks for something that is on offer."""
    slots = ((change, sheet.slots.get(change.path)) for change in draft.remembered)
    empty = [(change, slot) for change, slot in slots if slot and not slot.answered and change not in draft.declined]
    if question is None or question.kind != "field" or all(slot.path not in question.paths for _change, slot in empty):
        return question
    shown = ((slot.label, entry_in_words(slot.field, change.after, sheet.context)) for change, slot in empty)
    lines = ["• " + _("{label}: {value}", label=label, value=value) for label, value in shown]
    text = "\n".join([_("Last time you gave:"), *lines, ngettext("Use that again?", "Use these again?", len(empty))])
    proposed = tuple(change for change, _slot in empty)
    return Question(kind="offer", text=text, paths=question.paths, proposed=proposed, options=yes_or_no())
