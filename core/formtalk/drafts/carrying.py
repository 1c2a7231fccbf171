"""Answers on their way to another form: a newer version of their own, or the one that comes next."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from formtalk.drafts.answers import Answers, Change, Entry, Evidence, field_at, is_inside, list_of, without_ids
from formtalk.drafts.sheet import Sheet
from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import QUOTED_ANSWER, Field, Form, Value
from formtalk.forms.values import clean, display, type_of
from formtalk.forms.versions.identity import Renaming, renaming

_NOT_FOR_RETIRED = {
    "required",
    "when",
    "rule",
    "compute",
    "hidden",
    "default",
    "suggest",
    "compose",
    "remember",
    "prefill",
    "criteria",
    "group",
    "answer_all",
}
_NOT_FOR_RETIRED |= {"question", "help", "description", "message", "required_when", "section", "notes", "translations"}


@dataclass(frozen=True)
class Misfit:
    """An answer that its field no longer takes. It stays in a retired field until the person gives another."""

    path: str
    shown: str


@dataclass(frozen=True)
class Carried:
    form: Form
    """The newer version, with a retired field for each answer that has no other place in it."""
    answers: Answers
    misfits: tuple[Misfit, ...]


def renamed(answers: Answers, names: Renaming) -> Answers:
    if not names:
        return answers
    entries = answers.entries.items()
    return answers.but(entries={names.path(at): one.but(value=names.value(at, one.value)) for at, one in entries})


def in_names_of(new: Form, old: Form, answers: Answers) -> tuple[Form, Answers]:
    """An earlier version and its answers, unchanged but for what has been renamed or reworded since."""
    names = renaming(old, new)
    return names.form, renamed(answers, names)


def to_version(old: Form, answers: Answers, new: Form, context: Context) -> Carried:
    """Every answer of a record, under a newer version of its form. None is dropped."""
    old, answers = in_names_of(new, old, answers.reopened())
    if new.model and not old.model:  # they were given on the promise that no model sees them
        new = new.but(model=False)
    misfits = set(_unfit(old, answers, new, context))
    while True:
        moving = _Moving(old, answers, misfits, context)
        form = new if old == new else new.but(fields=moving.fields(old, new, ""))
        moved = moving.answers(form)
        # A new `when`, or a narrower list of choices, would set an answer aside, and saving would then drop it.
        kept = Sheet(form, moved, context).kept_answers().entries
        hidden = {_field_path(path) for path in moved.entries if path not in kept and path in answers.entries}
        hidden = {path for path in hidden if not any(path != outer and is_inside(path, outer) for outer in hidden)}
        if old == new or hidden <= misfits:
            return Carried(form, moved, tuple(moving.misfits()))
        misfits |= hidden


def to_one_version(sides: Iterable[tuple[Form, Answers]], form: Form, context: Context) -> tuple[Form, list[Answers]]:
    """Answers given under several versions, under one that holds them all, so that they can be merged."""
    moved = []
    for old, answers in sides:
        carried = to_version(old, answers, form, context)
        form = carried.form
        moved.append(carried.answers)
    return form, moved


def to_other_form(source: Sheet, form: Form, context: Context, only: Iterable[Field]) -> list[Change]:
    """The source's answers to fields of the same name, where they fit."""
    evidence, changes = Evidence(source="carried_over"), []
    source = Sheet(*in_names_of(form, source.form, source.answers), source.context)
    for field in only:
        row = source.rows.get(field.name)
        if row and row.value is not None and not (field.compute or field.is_list or field.is_file or field.retired):
            with suppress(InvalidValue):
                entry = Entry(value=_refitted(row.value, row.field, field, context), evidence=evidence)
                changes.append(Change(path=field.name, after=entry))
    return changes


def _refitted(value: Value, old: Field, new: Field, context: Context) -> Value:
    """The same answer as the new field holds it. A number of other units is not the same answer."""
    measures = [(field.unit, field.currency) for field in (old, new)]
    if new.is_list or new.compute or old.is_file != new.is_file or (any(measures[0]) and measures[0] != measures[1]):
        raise InvalidValue(new.label)
    if old.is_file and old.type != new.type:
        if "signature" in (old.type, new.type):
            raise InvalidValue(new.label)
        value = (
            [value] if isinstance(value, str) else value[0] if isinstance(value, list) and len(value) == 1 else value
        )
    if old.choices and not new.choices and type_of(new).family == "text":
        return clean(new, display(old, value, context), context)
    if old.choices and new.choices:
        picked = value if isinstance(value, list) else [str(value)]
        value = [one if one in new.choice_labels else old.choice_labels.get(one, one) for one in picked]
        value = value[0] if len(value) == 1 else value
    return clean(new, value, context)


def _unfit(old: Form, answers: Answers, new: Form, context: Context) -> Iterator[str]:
    for path, entry in answers.entries.items():
        before, after = field_at(old, path), field_at(new, path)
        if before is None or after is None or before == after:
            continue
        if before.is_list != after.is_list or (before.staff and not after.staff):  # what staff wrote stays theirs
            yield _field_path(path)
        elif entry.value is not None:
            try:
                _refitted(entry.value, before, after, context)
            except InvalidValue:
                yield path


def _field_path(path: str) -> str:
    return list_of(path) if path.endswith("]") else path


class _Moving:
    """One attempt at a move. `unfit` has the paths of the answers that have to be shelved."""

    def __init__(self, old: Form, answers: Answers, unfit: set[str], context: Context) -> None:
        self._old, self._answers, self._unfit, self._context = old, answers, unfit, context
        self._unfit_fields = set(map(without_ids, unfit))
        self._answered = {without_ids(path) for path in answers.entries}
        self._shelves: dict[str, str] = {}

    def fields(self, old: Form | Field, new: Form | Field, at: str) -> tuple[Field, ...]:
        found = []
        for field in new.fields:
            before, here = old.by_name.get(field.name), at + field.name
            both_lists = before is not None and before.is_list and field.is_list
            found.append(field.but(fields=self.fields(before, field, f"{here}.")) if before and both_lists else field)
            if before and here in self._unfit_fields:
                found += self._shelf(before, field, here, old, new)
        gone = (one for one in old.fields if one.name not in new.by_name and at + one.name in self._answered)
        return (*found, *map(_retired, gone))

    def _shelf(self, before: Field, field: Field, here: str, old: Form | Field, new: Form | Field) -> list[Field]:
        """The retired field that holds a misfit for as long as its own field is empty."""
        name = f"{field.name}_earlier"
        label = f"{before.label} (earlier answer)"
        staff = before.staff or field.staff
        when = None if field.compute or (before.staff and not field.staff) else f'field("{field.name}") == blank'
        while True:
            shelf = _retired(before).but(name=name, label=label, when=when, was=(), staff=staff)
            if name not in old.by_name and new.by_name.get(name, shelf) == shelf:
                self._shelves[here] = name
                return [] if name in new.by_name else [shelf]
            name += "_"

    def answers(self, form: Form) -> Answers:
        placed = {path: self._place(path, entry, form) for path, entry in self._answers.entries.items()}
        return self._answers.but(entries=dict(placed.values()))

    def _place(self, path: str, entry: Entry, form: Form) -> tuple[str, Entry]:
        steps = path.split(".")
        for depth, step in enumerate(steps):
            name = without_ids(step)
            if (own := ".".join([*steps[:depth], name])) in self._unfit:
                shelf = self._shelves[without_ids(own)]
                return ".".join([*steps[:depth], shelf + step[len(name) :], *steps[depth + 1 :]]), entry
        before, after = field_at(self._old, path), field_at(form, path)
        if entry.value is None or before is None or after is None or before == after:
            return path, entry
        return path, entry.but(value=_refitted(entry.value, before, after, self._context))

    def misfits(self) -> Iterator[Misfit]:
        sheet = Sheet(self._old, self._answers, self._context)
        rows = (row for row in sheet.rows.values() if row.path in self._unfit and not row.field.staff)
        return (Misfit(row.path, sheet.shown(row)) for row in rows)


def _retired(field: Field) -> Field:
    """Free of every rule, since the fields that those name may be gone too."""
    keys = {key: getattr(field, key) for key in field.model_fields_set - _NOT_FOR_RETIRED}
    keys |= {"retired": True, "label": QUOTED_ANSWER.sub("…", field.label)}
    if field.choices:
        keys["choices"] = tuple(choice.but(when=None) if choice.when else choice for choice in field.choices)
    if field.is_list:
        keys["fields"] = tuple(map(_retired, field.fields))
    return Field.model_validate(keys)
