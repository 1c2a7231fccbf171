"""Records and their versions. A version is written once and never changed."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, Select, func, insert, select, tuple_, update

from formtalk.drafts.answers import Answers
from formtalk.drafts.draft import Critique
from formtalk.drafts.staff_answers import without_staff
from formtalk.errors import Stale
from formtalk.forms.context import find_zone
from formtalk.forms.definition import Form, Values
from formtalk.languages.catalogue import N_
from formtalk.store.building import form_versions
from formtalk.store.bulk import as_json, insert_many
from formtalk.store.delivery import outbox_events
from formtalk.store.desk import rewordings
from formtalk.store.desk.rewordings import Reworded
from formtalk.store.searching import search, search_entries
from formtalk.store.tables import record_versions, records

Status = Literal["submitted", "needs_changes", "approved", "rejected"]

STATUS_WORDS: dict[Status, str] = {
    "submitted": N_("Submitted"),
    "needs_changes": N_("Needs changes"),
    "approved": N_("Approved"),
    "rejected": N_("Rejected"),
}
CLOSED: tuple[Status, ...] = ("approved", "rejected")
IN_THE_BIN = records.c.deleted_at > datetime(1, 1, 2, tzinfo=UTC)  # SQLite does not use the index for IS NOT NULL
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # nothing that is misread when copied from a receipt
_REFERENCE_LENGTH = 12
_LETTER_OF_BYTE = bytes(ord(_ALPHABET[byte % len(_ALPHABET)]) for byte in range(256))
_UNEVEN_BYTES = bytes(range(256 - 256 % len(_ALPHABET), 256))  # these would favour the first letters
_BATCH = 1_000
_VERSIONS = select(record_versions, form_versions.digest_of(record_versions.c.form_version_id))
_STORED_AS_THEY_ARE = ("number", "author", "reason", "timezone", "consented_at", "draft_id", "created_at")


@dataclass(frozen=True)
class Record:
    id: int
    reference: str
    """What people, links and exports call it."""
    form_id: str
    form_version_id: int
    owner_id: int | None
    version: int
    status: Status
    values: Values
    created_at: datetime
    updated_at: datetime
    deleted_at: datetime | None
    assignee: str | None = None
    due_on: date | None = None

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Record":
        """From a row of exactly the columns of `records`."""
        return cls(*row)

    def for_respondent(self, form: Form) -> "Record":
        """With only what `form` lets its respondent see."""
        asked = form.for_respondent.by_name
        values = {name: value for name, value in self.values.items() if name in asked}
        return replace(self, values=values, assignee=None, due_on=None)

    def is_overdue(self, today: date) -> bool:
        return self.due_on is not None and self.due_on < today and self.status not in CLOSED


@dataclass(frozen=True)
class Version:
    form: Form
    answers: Answers
    author: str
    created_at: datetime
    number: int = 1
    reason: str = ""
    critique: Critique | None = None
    timezone: str | None = None
    consented_at: datetime | None = None
    draft_id: str | None = None

    @property
    def for_respondent(self) -> "Version":
        return replace(self, form=self.form.for_respondent, answers=without_staff(self.form, self.answers))

    @property
    def day(self) -> date:
        """What today was for its author."""
        return self.created_at.astimezone((find_zone(self.timezone) or UTC) if self.timezone else None).date()


def create(
    connection: Connection,
    firsts: Sequence[tuple[Version, Values]],
    owner_id: int | None = None,
    today: Form | None = None,
) -> list[Record]:
    """New records of one form, each from its first version and the values that passed the form's model.

    `today` is the form on offer, where that may be a newer one. Its alerts say who is told, and of what.
    """
    form = firsts[0][0].form
    form_version_id = form_versions.keep(connection, form, firsts[0][0].created_at)
    shared = {"form_id": form.id, "form_version_id": form_version_id, "owner_id": owner_id, "status": "submitted"}
    rows = [
        {**shared, **_newest(version, values), "reference": reference, "created_at": version.created_at}
        for (version, values), reference in zip(firsts, _new_references(len(firsts)), strict=True)
    ]
    inserted = connection.execute(insert(records).returning(records.c.reference, records.c.id), rows)
    ids = {row.reference: row.id for row in inserted}
    made = [Record(id=ids[row["reference"]], values=row.pop("content"), deleted_at=None, **row) for row in rows]
    pairs = [(record, version) for record, (version, _) in zip(made, firsts, strict=True)]
    connection.execute(insert(record_versions), [_version_row(r.id, form_version_id, v) for r, v in pairs])
    search_entries.write(connection, ((r.id, form, r.reference, r.values) for r in made))
    outbox_events.created(connection, pairs, today or form)
    return made


def create_alike(connection: Connection, first: Version, contents: Sequence[tuple[dict[str, Any], Values]]) -> None:
    """As `create`, for many records that differ from `first` only in their stored answers and their values.

    They are an import, which is not news: no webhook or alert hears of them.
    """
    form, references = first.form, _new_references(len(contents))
    form_version_id = form_versions.keep(connection, form, first.created_at)
    before = connection.scalar(select(func.max(records.c.id))) or 0
    shared = {"form_id": form.id, "form_version_id": form_version_id, "status": "submitted", "version": first.number}
    shared |= {"created_at": first.created_at, "updated_at": first.created_at}
    rows = ((reference, as_json(values)) for reference, (_, values) in zip(references, contents, strict=True))
    insert_many(connection, records, shared, ("reference", "content"), rows)
    added = connection.execute(select(records.c.reference, records.c.id).where(records.c.id > before))
    ids = {reference: record_id for reference, record_id in added}  # noqa: C416
    made = [(ids[reference], reference, *content) for reference, content in zip(references, contents, strict=True)]
    own = ("record_id", "answers")
    alike = {name: value for name, value in _version_row(0, form_version_id, first).items() if name not in own}
    insert_many(connection, record_versions, alike, own, ((one, as_json(answers)) for one, _, answers, _ in made))
    search_entries.write(connection, ((one, form, reference, values) for one, reference, _, values in made))


def add_version(
    connection: Connection, record: Record, version: Version, values: Values, today: Form | None = None
) -> None:
    """`version.number` names the version that it replaces: the one before it. `today` is as for `create`."""
    form_version_id = form_versions.keep(connection, version.form, version.created_at)
    replaced = update(records).filter_by(id=record.id, version=version.number - 1)
    if not connection.execute(replaced.values(form_version_id=form_version_id, **_newest(version, values))).rowcount:
        raise Stale(f"Record {record.reference} has changed since. Open it again.")
    connection.execute(insert(record_versions), _version_row(record.id, form_version_id, version))
    search_entries.write(connection, [(record.id, version.form, record.reference, values)])
    after = replace(record, version=version.number, values=values, updated_at=version.created_at)
    outbox_events.updated(connection, record, after, version, today or version.form)


def set_status(connection: Connection, record_ids: Sequence[int], status: Status, now: datetime) -> None:
    changing = (records.c.id.in_(record_ids), records.c.status != status)
    found = connection.execute(select(records).where(*changing).with_for_update()).all()
    connection.execute(update(records).where(*changing).values(status=status))
    for before in map(Record.from_row, found):
        outbox_events.status_changed(connection, before, replace(before, status=status), now)


def get(connection: Connection, record_id: int, *, lock: bool = False) -> Record | None:
    return _one(connection, select(records).filter_by(id=record_id), lock)


def by_reference(connection: Connection, reference: str, *, lock: bool = False) -> Record | None:
    letters = "".join(letter for letter in reference.upper() if letter.isalnum())
    return _one(connection, select(records).filter_by(reference=_grouped(letters)), lock)


def existing(connection: Connection, references: Sequence[str]) -> set[str]:
    """Which of these are the references of records, in the bin or not."""
    parts = (references[start : start + _BATCH] for start in range(0, len(references), _BATCH))
    queries = (select(records.c.reference).where(records.c.reference.in_(part)) for part in parts)
    return {reference for query in queries for reference in connection.scalars(query)}


def with_newest_versions(connection: Connection, references: Sequence[str]) -> list[tuple[Record, Version]]:
    """Those that exist, in the bin or not."""
    query = select(records).where(records.c.reference.in_(references))
    found = {row.id: Record.from_row(row) for row in connection.execute(query)}
    numbers = [(record.id, record.version) for record in found.values()]
    wanted = tuple_(record_versions.c.record_id, record_versions.c.number).in_(numbers)
    rows = connection.execute(_VERSIONS.where(record_versions.c.record_id.in_(found), wanted)).all()
    return [(found[row.record_id], version_from_row(connection, row)) for row in rows]


def newest(
    connection: Connection, most: int, words: str = "", reworded: Sequence[Reworded] = (), **columns: object
) -> list[Record]:
    """Records outside the bin whose columns have these values, and which have the words if any are given."""
    query = select(records).filter_by(deleted_at=None, **columns).order_by(records.c.id.desc()).limit(most)
    query = query.where(*rewordings.having(connection, words, reworded))
    return [Record.from_row(row) for row in connection.execute(query)]


def owned(
    connection: Connection, owner_id: int, most: int, words: str = "", reworded: Sequence[Reworded] = ()
) -> list[Record]:
    """One person's records outside the bin: those sent back for changes first, then the newest."""
    query = select(records).filter_by(deleted_at=None, owner_id=owner_id)
    if words.strip():
        used = connection.scalars(query.with_only_columns(records.c.form_version_id).distinct()).all()
        titles = [(form_versions.get(connection, one).title, records.c.form_version_id == one) for one in used]
        captions = [*titles, *rewordings.captions(connection, reworded)]
        query = query.where(search.matching_with(connection, words, captions, beginnings=True))
    queries = (
        one.order_by(records.c.id.desc()).limit(most) for one in (query.filter_by(status="needs_changes"), query)
    )
    return list({row.id: Record.from_row(row) for one in queries for row in connection.execute(one)}.values())


def version(connection: Connection, record_id: int, number: int) -> Version:
    query = _VERSIONS.filter_by(record_id=record_id, number=number)
    return version_from_row(connection, connection.execute(query).one())


def versions(connection: Connection, record_id: int) -> list[Version]:
    query = _VERSIONS.filter_by(record_id=record_id).order_by("number")
    return [version_from_row(connection, row) for row in connection.execute(query).all()]


def version_from_row(connection: Connection, row: Row[Any]) -> Version:
    return Version(
        form=form_versions.get(connection, row.form_version_id, row.digest),
        answers=Answers.model_validate(row.answers),
        critique=None if row.critique is None else Critique.model_validate(row.critique),
        **{name: getattr(row, name) for name in _STORED_AS_THEY_ARE},
    )


def _one(connection: Connection, query: Select[Any], lock: bool) -> Record | None:
    row = connection.execute(query.with_for_update() if lock else query).first()
    return Record.from_row(row) if row else None


def _newest(version: Version, values: Values) -> dict[str, Any]:
    return {"version": version.number, "content": values, "updated_at": version.created_at}


def _version_row(record_id: int, form_version_id: int, version: Version) -> dict[str, Any]:
    return {
        "record_id": record_id,
        "form_version_id": form_version_id,
        "answers": version.answers.stored(),
        "critique": version.critique.stored() if version.critique else None,
        **{name: getattr(version, name) for name in _STORED_AS_THEY_ARE},
    }


def _new_references(count: int) -> list[str]:
    letters, wanted = "", count * _REFERENCE_LENGTH
    while len(letters) < wanted:
        letters += secrets.token_bytes(wanted).translate(_LETTER_OF_BYTE, _UNEVEN_BYTES).decode()
    return [_grouped(letters[start : start + _REFERENCE_LENGTH]) for start in range(0, wanted, _REFERENCE_LENGTH)]


def _grouped(letters: str) -> str:
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"
