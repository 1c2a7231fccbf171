"""Answering a reviewer's query. The words go to the reviewer, and are seldom meant as the field's whole new value."""

import re

from formtalk.dialogue import offers, wording
from formtalk.dialogue.acts import Move
from formtalk.dialogue.asking import questions
from formtalk.drafts.answers import Change
from formtalk.drafts.draft import Draft, QueryReply, Question
from formtalk.drafts.outcomes import Outcome
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.errors import InvalidValue
from formtalk.forms.labels import answer_in_words
from formtalk.forms.values import clean
from formtalk.languages.catalogue import N_, _
from formtalk.languages.en.remarks import queries as english
from formtalk.languages.writing import is_english
from formtalk.reading.deciding.picking import agrees, pick_option
from formtalk.reading.reading import Reading
from formtalk.text import quoted, sentence

_REPLACE, _ADD, _KEEP = N_("Replace it"), N_("Add to it"), N_("Keep it as it is")
_CHOSEN = {_REPLACE: english.REPLACE, _ADD: english.ADD, _KEEP: english.KEEP}
_LIKE_A_VALUE = re.compile(r"[\d@]")
_JOINED_BY = {"name": "{} {}", "text": "{}; {}", "long_text": "{} {}"}
_AMOUNTS = ("integer", "number", "money")
_PASSED_ON = N_("Thanks. The reviewer will get your reply when you save.")


def ask(slot: Slot, sheet: Sheet, query: str) -> Question:
    now = [_("It says {value} now.", value=quoted(sheet.shown(slot)))] if slot.entry else []
    ways = " ".join([*now, _("You can reply, give a new answer, or say “skip”.")])
    text = "\n".join([_("A reviewer asks about {label}: “{query}”", label=slot.in_words, query=query), ways])
    return questions.ask_for(slot).but(text=text, is_query=True)


def kept_open(draft: Draft) -> Draft:
    """So that the open query is asked again, if the next turn neither answers it nor saves."""
    question = _open_query(draft)
    return draft.but(agenda=(question, *draft.agenda)) if question else draft


def with_reply(draft: Draft, reading: Reading, said: str) -> Draft:
    """Whatever is said to a query is its reply, unless it is a command."""
    if not (question := _open_query(draft)) or not _is_a_reply(reading) or not said.strip():
        return draft
    return draft.but(replies=(*draft.replies, QueryReply(path=question.paths[0], text=said.strip())))


def answer(draft: Draft, sheet: Sheet, reading: Reading, outcome: Outcome, said: str) -> Move | None:
    """None where the message is read like any other."""
    asked = draft.question
    if asked and asked.is_query and asked.kind == "replace":
        return _settled(draft, sheet, asked, said)
    if not (question := _open_query(draft)) or not said or not _is_a_reply(reading) or outcome.proposed:
        return None
    slot = sheet.slots.get(question.paths[0])
    if slot is None or (slot.entry and english.STANDS_BY_IT.fullmatch(said.lower())):
        return Move(draft, _(_PASSED_ON))
    if not outcome.changes:
        is_a_failed_value = reading.follow_up or (outcome.refusals and _LIKE_A_VALUE.search(said))
        return None if is_a_failed_value and not _only_explains(slot, reading) else Move(draft, _(_PASSED_ON))
    replaced = [change for change in outcome.changes if change.before and change.before.value is not None]
    own = next((change for change in replaced if change.path == slot.path), None)
    if own and own.after and own.after.value is not None and slot.field.type in _JOINED_BY:
        text = _(
            "Should {value} replace {label}, or be added to it?",
            value=quoted(str(own.after.value)),
            label=answer_in_words(slot.label),
        )
        options = tuple(map(_, _CHOSEN))
        choice = Question(kind="replace", text=text, proposed=outcome.changes, options=options, is_query=True)
        return Move(draft, _(_PASSED_ON), choice.but(words=slot.path))
    if replaced and not reading.whole:
        return Move(draft, _(_PASSED_ON), offers.ask(outcome.changes, sheet, question))
    return None


def _only_explains(slot: Slot, reading: Reading) -> bool:
    """ "That includes a $5 tip" has a number in it, and is no failed try at a new amount."""
    return bool(slot.entry and reading.follow_up) and not reading.whole and slot.field.type in _AMOUNTS


def _open_query(draft: Draft) -> Question | None:
    question = draft.question
    return question if question and question.is_query and question.kind == "field" else None


def _is_a_reply(reading: Reading) -> bool:
    return reading.act in (None, "yes", "no", "side_question") or bool(reading.calls)


def _settled(draft: Draft, sheet: Sheet, asked: Question, said: str) -> Move | None:
    words = said.lower().strip(" .!")
    chosen = next((option for option, pattern in _CHOSEN.items() if pattern.fullmatch(words)), None)
    if chosen is None and not is_english() and (place := pick_option(said, asked.options)) is not None:
        chosen = [*_CHOSEN][place]
    if words in ("yes", "y", "ok") or (not is_english() and agrees(said)):
        return Move(draft, _("Which of them?"), asked)
    if chosen is None:
        return None
    if chosen == _KEEP:
        return Move(draft, _("Left as it was."))
    try:
        changes = tuple(
            _added(one, sheet) if chosen == _ADD and one.path == asked.words else one for one in asked.proposed
        )
    except InvalidValue as error:
        return Move(draft, str(error), asked)
    changed = draft.changed(changes)
    notes = wording.changes_in_words(changes, sheet, Sheet(sheet.form, changed.answers, sheet.context))
    return Move(changed, "\n".join(notes), changes=changes)


def _added(change: Change, sheet: Sheet) -> Change:
    assert change.before and change.after
    field, old = sheet.slots[change.path].field, str(change.before.value)
    joined = _JOINED_BY[field.type].format(sentence(old) if field.type == "long_text" else old, change.after.value)
    return change.but(after=change.after.but(value=clean(field, joined, sheet.context)))
