"""From what a message was read as, and what its calls did, to the next draft and what to say about it."""

from dataclasses import replace

from formtalk.dialogue import offers, wording
from formtalk.dialogue.acts import Move, leave, perform
from formtalk.dialogue.asking import questions
from formtalk.drafts.answers import field_at, is_inside
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.outcomes import Outcome
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import MarkField
from formtalk.languages.catalogue import N_, _
from formtalk.reading.reading import Reading
from formtalk.text import mid_sentence

_NOT_AN_ANSWER = (
    N_("Sorry, I didn't catch an answer in that."),
    N_("I still can't tell what to put. A few plain words work best."),
    N_("That one got past me too. Say “help” to see what you can say."),
)
_NOT_A_CHANGE = (
    N_("I didn't catch a change in that, and nothing is saved yet."),
    N_("Nothing has changed, and nothing is saved yet. Name the answer and its new value, or say “save”."),
)
_WIDGET_OFFER = N_("You can also enter it directly, or write it as “{label}: …”.")


def respond(draft: Draft, before: Sheet, reading: Reading, outcome: Outcome) -> Move:
    asked = draft.question
    draft, misses = draft.changed(outcome.changes).but(misses=0), draft.misses
    sheet = Sheet(before.form, draft.answers, before.context) if outcome.changes else before
    troubles = list(dict.fromkeys(refusal.for_person for refusal in outcome.refusals if refusal.for_person))
    question = _question_raised(reading, outcome, sheet, asked)
    draft = _moved_on(draft, sheet, outcome) if question is None else draft
    move = Move(draft)
    acted = bool(outcome.changes or outcome.repeated or troubles or question)
    if reading.act and not (acted and reading.act in ("yes", "no", "greeting", "thanks", "undo")):
        move = perform(reading.act, draft, sheet, reading.about)
        if outcome.changes and move.question == asked:
            move = replace(move, question=None)
    elif not acted:
        first, *later = _NOT_A_CHANGE if asked and asked.kind == "review" else _NOT_AN_ANSWER
        move = Move(draft.but(misses=misses + 1), _(later[(misses - 1) % len(later)] if misses else first), asked)
    question = question or move.question
    failed = (not reading.act or troubles) and not (outcome.changes or outcome.proposed)
    if question and asked and question.paths == asked.paths and failed:
        question = _tried_again(question, asked, sheet)
    changes = (*outcome.changes, *move.changes)
    after = Sheet(before.form, move.draft.answers, before.context) if move.changes else sheet
    stored = wording.changes_in_words(changes, before, after) if changes else []
    if outcome.repeated and not (changes or outcome.proposed):
        stored = [_("I have that already.")]
    left_over = [wording.unused(reading.unused)] if reading.unused and (outcome.changes or outcome.proposed) else []
    notes = [move.note, *stored] if move.changes else [*stored, *troubles, *left_over, move.note]
    return Move(move.draft, "\n".join(filter(None, notes)), question, changes)


def _question_raised(reading: Reading, outcome: Outcome, sheet: Sheet, asked: Question | None) -> Question | None:
    if outcome.start_over:
        return questions.start_over()
    if outcome.proposed:
        offer = offers.ask(outcome.proposed, sheet, asked)
        is_behind_it = reading.follow_up and any(one.path in reading.follow_up.paths for one in outcome.proposed)
        return offer.but(otherwise=reading.follow_up) if is_behind_it else offer
    if reading.follow_up:
        return reading.follow_up
    for result in outcome.results:
        for refusal in result.refusals:
            if refusal.for_person and refusal.path in sheet.slots and result.call.name != MarkField.name:
                return questions.ask_for(sheet.slots[refusal.path or ""])
    return None


def _moved_on(draft: Draft, sheet: Sheet, outcome: Outcome) -> Draft:
    """An optional field is asked once, and a required one that the person cannot answer waits until the end."""
    for result in outcome.results:
        if result.call.name == MarkField.name:
            for slot in (sheet.slots.get(refusal.path or "") for refusal in result.refusals):
                draft = leave(draft, slot) if slot else draft
    if draft.question and outcome.changes and all(change.before is None for change in outcome.changes):
        for slot in (sheet.slots.get(path) for path in draft.question.paths):
            if slot and not slot.missing and not any(is_inside(change.path, slot.path) for change in outcome.changes):
                draft = leave(draft, slot)
    return draft


def _tried_again(question: Question, asked: Question, sheet: Sheet) -> Question:
    question = question.but(tries=asked.tries + 1)
    field = field_at(sheet.form, question.paths[0]) if question.offers_widget else None
    offer = _(_WIDGET_OFFER, label=mid_sentence(field.label)) if field and not field.is_list else ""
    return question.but(text=f"{question.text} {offer}") if offer not in question.text else question
