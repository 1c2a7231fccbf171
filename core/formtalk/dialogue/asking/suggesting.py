"""Asking a question with the answer that its form suggests. That answer is in no draft until the person takes it."""

from formtalk.dialogue.asking.questions import yes_or_no
from formtalk.drafts.answers import Change, Entry, Evidence
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, Slot, entry_in_words
from formtalk.errors import InvalidValue
from formtalk.forms.values import clean_answer, type_of
from formtalk.languages.catalogue import _
from formtalk.languages.en.labels import ASKS_WHETHER, SAYS_WHETHER
from formtalk.languages.writing import is_english
from formtalk.text import sentence


def with_suggestion(question: Question | None, draft: Draft, sheet: Sheet) -> Question | None:
    """An offer, unless a yes could answer the question itself: then the suggestion is one tap among its answers."""
    slot = sheet.slots.get(question.paths[0]) if question and question.kind == "field" else None
    change = slot and _suggested(slot, sheet)
    if not (question and slot and change) or change in draft.declined:
        return question
    field, shown = slot.field, entry_in_words(slot.field, change.after, sheet.context)
    closed = type_of(field).family in ("boolean", "choice", "choices")
    if closed or _may_be_answered_by_a_yes(field.question or field.label, shown):
        suggestion = sentence(_("Suggested: {value}", value=shown))
        return question.but(text=f"{question.text}\n{suggestion}", proposed=(change,))
    text = "\n".join([question.text, _("Shall I put “{value}”?", value=shown)])
    return question.but(kind="offer", text=text, proposed=(change,), options=yes_or_no(), otherwise=question)


def _may_be_answered_by_a_yes(asked: str, suggested: str) -> bool:
    in_english = ASKS_WHETHER.search(asked.lower()) or SAYS_WHETHER.match(suggested.lower())
    return bool(in_english) or ("?" in asked and not is_english())


def _suggested(slot: Slot, sheet: Sheet) -> Change | None:
    """None where it would be refused, as a choice is that the other answers rule out."""
    if slot.field.suggest is None or slot.answered:
        return None
    try:
        value = clean_answer(slot.field, slot.field.suggest, sheet.context)
    except InvalidValue:
        return None
    after = Entry(value=value, evidence=Evidence(source="confirmed"))
    change = Change(path=slot.path, before=sheet.answers.entries.get(slot.path), after=after)
    then = Sheet(sheet.form, sheet.answers.changed([change]), sheet.context)
    return None if then.objection(then.slots[slot.path]) else change
