"""A record as it leaves: what every kind of export file is written from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from formtalk.drafts.answers import Answers, Entry, Mark, path_in
from formtalk.forms.definition import Field, Form, Values
from formtalk.forms.field_types.attachments import attachment_name
from formtalk.forms.record_model import Position


@dataclass(frozen=True)
class PastVersion:
    number: int
    form: Form
    answers: Answers
    author: str
    reason: str
    created_at: datetime


@dataclass(frozen=True)
class Exported:
    reference: str
    version: int
    status: str
    created_at: datetime
    updated_at: datetime
    form: Form
    """As it was when the newest version was saved, but for fields and choices that have been renamed since."""
    values: Values
    answers: Answers | None = None
    """Left unread where there is no mark, unless evidence is wanted."""
    history: Sequence[PastVersion] = ()
    form_version: str = ""
    """What `form` is called among the form's versions."""
    assignee: str | None = None
    due_on: date | None = None

    @cached_property
    def marks(self) -> dict[Position, Mark]:
        return marks_of(self.form, self.answers) if self.answers else {}


@dataclass(frozen=True)
class Export:
    forms: Sequence[Form]
    """The present form, then the earlier versions that the records use, newest first."""
    records: Iterable[Exported]
    evidence: bool = False
    history: bool = False
    labels: bool = False
    """Whether a field's column is headed by its label, in place of its name."""
    zone: ZoneInfo | None = None
    """For the times of saving, in place of UTC."""
    form_versions: bool = False
    """Whether the records' table ends with the version of the form that each was saved under."""
    follow_up: bool = False
    """Whether each record has its assignee and its due date."""

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone or UTC).replace(microsecond=0)


@dataclass(frozen=True)
class Located:
    path: str
    position: Position
    field: Field
    entry: Entry


def located(form: Form, answers: Answers | None) -> Iterator[Located]:
    """Each value or mark, in the form's order."""
    entries, items = (answers.entries, answers.items_by_list()) if answers else ({}, {})

    def within(owner: Form | Field, item: str, at: Position) -> Iterator[Located]:
        for field in owner.fields:
            path = path_in(item, field.name)
            if path in entries:
                yield Located(path, (*at, field.name), field, entries[path])
            for index, inner in enumerate(items.get(path, ())):
                yield from within(field, inner, (*at, field.name, index))

    return within(form, "", ())


def marks_of(form: Form, answers: Answers) -> dict[Position, Mark]:
    return {one.position: one.entry.mark for one in located(form, answers) if one.entry.mark}


def with_file_names(owner: Form | Field, values: Values) -> Values:
    """An attachment leaves as its name alone: the rest of its value means nothing outside the installation."""
    named = dict(values)
    for name, value in values.items():
        if (field := owner.by_name[name]).is_list:
            named[name] = [with_file_names(field, item) for item in value]
        elif field.is_file:
            named[name] = file_name(value)
    return named


def file_name(value: str | list[str]) -> str | list[str]:
    return attachment_name(value) if isinstance(value, str) else list(map(attachment_name, value))


def address(position: Position) -> str:
    """`items[1].amount` is the first item's amount: a file counts items, and knows nothing of their ids."""
    return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in position)[1:]
