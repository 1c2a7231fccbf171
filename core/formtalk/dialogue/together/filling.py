"""Filling in rows by hand, on a card or in the opened-out draft: in any order, and each as its own undo step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from formtalk.dialogue import queries, wording
from formtalk.dialogue.actions import AnswerAll, MoveOn, RowStep, Write
from formtalk.dialogue.acts import Move, leave
from formtalk.dialogue.together.cards import ONE_BY_ONE, Card, card_for
from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import Change, differences, field_at
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.outcomes import Call, Refusal, Trusted
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import AttachFile, ClearField, SetField
from formtalk.errors import ToolRefused
from formtalk.forms.values import type_of
from formtalk.languages.catalogue import _
from formtalk.reading.deciding.values import read_answer
from formtalk.reading.reading import Situation
from formtalk.text import listing

_READ_AS_IN_THE_CHAT = ("number", "date", "time", "datetime")


@dataclass(frozen=True)
class Filled:
    draft: Draft
    sheet: Sheet
    refusals: tuple[Refusal, ...] = ()


def fill(draft: Draft, sheet: Sheet, steps: Sequence[RowStep]) -> tuple[Move, tuple[Refusal, ...]]:
    card, done = card_for(draft, sheet), Filled(draft.but(misses=0), sheet)
    for step in steps:
        done = _take(done, step, card)
    changes = differences(draft.answers, done.draft.answers)
    asked, after = draft.question, done.draft
    if asked and asked.is_query and all(change.path not in asked.paths for change in changes):
        after = queries.kept_open(after)
    troubles = [refusal.for_person for refusal in done.refusals if refusal.for_person]
    note = "\n".join([*_in_words(changes, card, sheet, done.sheet), *troubles])
    question = asked if card and asked and _is_building_up(steps[-1:], asked, sheet) else None
    return Move(after, note, question, tuple(changes)), done.refusals


def goes_unsaid(draft: Draft, sheet: Sheet, turn: Turn, after: Sheet) -> bool:
    """Whether the rows show all that there is to say: the same card is still open, or nothing is news."""
    if turn.draft.told != draft.told:
        return False
    was, now = card_for(draft, sheet), card_for(turn.draft, after)
    if was and now:
        return was.id == now.id
    asked = draft.question
    return asked is not None and turn.draft.question == asked and (not turn.changes or turn.reply == asked.text)


def _is_building_up(last: Sequence[RowStep], asked: Question, sheet: Sheet) -> bool:
    touched = any(isinstance(one, SetField | ClearField | AttachFile) and one.field in asked.paths for one in last)
    return touched and sheet.slots[asked.paths[0]].field.type in ONE_BY_ONE


def _take(done: Filled, step: RowStep, card: Card | None) -> Filled:
    slots = done.sheet.slots
    match step:
        case Write():
            return _written(done, step)
        case AnswerAll(paths=seen):
            if not (card and (for_all := card.for_all)):
                return done
            paths = [path for path in for_all.paths if path in seen and path in slots and not slots[path].answered]
            return _called(done, [SetField(field=path, value=for_all.value, quote=for_all.label) for path in paths])
        case MoveOn():
            return _moved_on(done, step)
    return _called(done, [step])


def _called(done: Filled, calls: Sequence[Call]) -> Filled:
    outcome = dispatch(done.sheet, calls, Trusted("typed"))
    draft = done.draft.changed(outcome.changes)
    sheet = Sheet(done.sheet.form, draft.answers, done.sheet.context) if outcome.changes else done.sheet
    given = {*outcome.repeated, *(change.path for change in outcome.changes)}
    return Filled(draft, sheet, (*(one for one in done.refusals if one.path not in given), *outcome.refusals))


def _written(done: Filled, step: Write) -> Filled:
    """Text is taken as it stands. A date or an amount is read, but only if every word belongs to it."""
    path, words = step.path, step.words.strip()
    field = field_at(done.sheet.form, path) if path in done.sheet.slots else None
    if not words:
        return _called(done, [ClearField(field=path)])
    if field and not field.is_list and type_of(field).family in _READ_AS_IN_THE_CHAT:
        reading = read_answer(words, path, Situation(done.sheet, None))
        if reading.follow_up:
            return _refused(done, path, reading.follow_up.text)
        match reading.sure_calls:
            case [SetField() as call] if reading.whole and call.field == path:
                return _called(done, [call.but(quote=words)])
    return _called(done, [SetField(field=path, value=words)])


def _moved_on(done: Filled, step: MoveOn) -> Filled:
    """Not past an answer that has just been refused, of which the person knows nothing yet."""
    if done.refusals:
        return done
    for slot in filter(None, map(done.sheet.slots.get, step.paths)):
        if slot.missing:
            done = _refused(done, slot.path, _("This one is required."))
        elif not slot.answered:
            done = replace(done, draft=leave(done.draft, slot))
    return done


def _refused(done: Filled, path: str, why: str) -> Filled:
    return replace(done, refusals=(*done.refusals, Refusal(ToolRefused(SetField.name, [why], {}), path, why)))


def _in_words(changes: Sequence[Change], card: Card | None, before: Sheet, after: Sheet) -> list[str]:
    """A card is summed up as it closes, since nothing was said of its earlier rows. Those that agree share a line."""
    paths = {*(card.paths if card else ())}
    if not any(change.path in paths for change in changes) and changes:
        return wording.changes_in_words(changes, before, after)
    agreeing: dict[str, list[str]] = {}
    for slot in (slot for slot in after.slots.values() if slot.path in paths and slot.entry):
        agreeing.setdefault(after.shown(slot), []).append(slot.field.label.rstrip("?:"))
    lines = [f"• {listing(labels, most=4)}: {answer}" for answer, labels in agreeing.items()]
    others = wording.changes_in_words([change for change in changes if change.path not in paths], before, after)
    return [*(["\n".join([_("Got it:"), *lines])] if lines else []), *others]
