"""The questions that a screen shows together with the open one. Words are still read as answers to that one."""

from dataclasses import dataclass

from formtalk.dialogue.asking import questions
from formtalk.drafts.answers import item_of, path_in
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import SetField
from formtalk.forms.definition import Value
from formtalk.forms.runs import Run, runs, starts_afresh
from formtalk.forms.values import display
from formtalk.languages.catalogue import _
from formtalk.reading.reading import Reading

ONE_BY_ONE = ("choices", "files")
"""The types whose answer is built up, so that its first part must not close a card."""


@dataclass(frozen=True)
class ForAll:
    """The answer that one tap gives to the open rows of a grid."""

    label: str
    value: Value
    paths: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    id: str
    """The same for as long as the person is on it."""
    slots: tuple[Slot, ...]
    follow_ups: frozenset[str] = frozenset()
    """In a grid, the paths that are no row of it, but a row's note or photo."""
    for_all: ForAll | None = None

    @property
    def paths(self) -> list[str]:
        return [slot.path for slot in self.slots]


def card_for(draft: Draft, sheet: Sheet) -> Card | None:
    slot = asked_slot(draft.question, sheet)
    if slot is None or sheet.failed_checks or (slot.answered and slot.field.type not in ONE_BY_ONE):
        return None
    if run := _run_of(slot, sheet):
        card = _of_run(run, item_of(slot.path), sheet)
    else:
        optional = tuple(sheet.slots[path] for path in draft.optional if path in sheet.slots)
        card = Card(" ".join(draft.optional), optional)
    return card if len(card.slots) > 1 and slot.path in card.paths else None


def read_for_all(text: str, draft: Draft, sheet: Sheet) -> Reading | None:
    """The words of a grid's button do what it does, at any door."""
    card = card_for(draft, sheet)
    if not (card and (for_all := card.for_all)) or text.strip(" .!").casefold() != for_all.label.casefold():
        return None
    return Reading(tuple(SetField(field=path, value=for_all.value, quote=text) for path in for_all.paths), whole=True)


def with_optional(draft: Draft, sheet: Sheet) -> Draft:
    """With the optional questions that would be asked one after another from here, if they are not on offer yet."""
    asked = asked_slot(draft.question, sheet)
    if asked is None or asked.path in draft.optional:
        return draft
    due, together = questions.still_to_ask(draft, sheet), list[str]()
    for slot in due if due and due[0].path == asked.path else ():
        field, item = slot.field, item_of(slot.path)
        is_apart = field.required or field.is_list or field.compose or _run_of(slot, sheet)
        is_further = (item, slot.section) != (item_of(asked.path), asked.section)
        if is_apart or is_further or (together and starts_afresh(field, sheet.scopes[item].owner)):
            break
        together.append(slot.path)
    return draft.but(optional=tuple(together) if len(together) > 1 else ())


def asked_slot(question: Question | None, sheet: Sheet) -> Slot | None:
    is_plain = question and question.kind == "field" and not question.is_query
    return sheet.slots.get(question.paths[0]) if question and is_plain else None


def _run_of(slot: Slot, sheet: Sheet) -> Run | None:
    return runs(sheet.scopes[item_of(slot.path)].owner).get(slot.field.name)


def _of_run(run: Run, item: str, sheet: Sheet) -> Card:
    slots = {field.name: slot for field in run.fields if (slot := sheet.slots.get(path_in(item, field.name)))}
    rows = {field.name for field in run.rows}
    follow_ups = frozenset(slot.path for name, slot in slots.items() if rows and name not in rows)
    return Card(path_in(item, run.fields[0].name), tuple(slots.values()), follow_ups, _for_all(run, slots, sheet))


def _for_all(run: Run, slots: dict[str, Slot], sheet: Sheet) -> ForAll | None:
    if run.answer_all is None:
        return None
    value, fields = run.answer_all
    rows = [slots[field.name] for field in fields if field.name in slots]
    answer = display(fields[0], value, sheet.context)
    has_exceptions = any(slot.answered and slot.value != value for slot in rows)
    label = _("The rest {answer}", answer=answer) if has_exceptions else _("All {answer}", answer=answer)
    paths = tuple(slot.path for slot in rows if not slot.answered)
    return ForAll(label, value, paths) if paths else None
