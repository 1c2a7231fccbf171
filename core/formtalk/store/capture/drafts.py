"""Stored drafts. Each write names the `sequence` that it replaces, so two turns can never both land on one state."""

import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, exists, func, insert, or_, select, update

from formtalk.dialogue.turn import ReadBy
from formtalk.drafts.answers import without_ids
from formtalk.drafts.draft import Draft
from formtalk.drafts.merging import Conflict
from formtalk.forms.definition import Form
from formtalk.forms.translations import in_language, spoken_in
from formtalk.store.building import form_versions
from formtalk.store.database import upsert
from formtalk.store.round_trips import send_later
from formtalk.store.tables import conversations, drafts, field_events, messages

FieldEvent = tuple[str, Literal["corrected", "refused"]]

# Built once, since a turn runs them many times and building costs more than running.
_ROWS = select(drafts, form_versions.digest_of(drafts.c.form_version_id))
_BY_ID = _ROWS.where(drafts.c.id == bindparam("id"))
_LOCKED_BY_ID = _BY_ID.with_for_update()
_OPEN = drafts.c.stage.in_(("collecting", "reviewing"))
_UNSAVED = drafts.c.stage != "saved"
# Opened and left: no turn was taken, no message sent, and no answer carried in from another form.
_BARE = (
    drafts.c.sequence == 0,
    ~exists().where(messages.c.draft_id == drafts.c.id, messages.c.role == "person"),
    func.coalesce(drafts.c.state["revision"].as_integer(), 0) == 0,
)


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class StoredDraft:
    whole_form: Form
    """With its staff fields, for the record that the draft becomes."""
    draft: Draft
    updated_at: datetime
    id: str = field(default_factory=new_id)
    conversation_id: str = field(default_factory=new_id)
    user_id: int | None = None
    record_id: int | None = None
    base_version: int | None = None
    """The version that it was loaded from, when it re-edits a record."""
    by_staff: bool = False
    """An admin's correction, as against the respondent's own. It needs a reason."""
    reason: str = ""
    conflicts: tuple[Conflict, ...] = ()
    sequence: int = 0
    consented_at: datetime | None = None
    read_by: Mapping[int, ReadBy] = field(default_factory=dict)
    """Who read each typed message, by its id. It is kept beside the draft's own keys in `state`."""

    @property
    def form(self) -> Form:
        return self.whole_form.for_respondent

    @property
    def shown_form(self) -> Form:
        return in_language(self.form, self.draft.language)

    @property
    def language(self) -> str:
        """What `speaking` takes."""
        return spoken_in(self.form, self.draft.language)


def create(connection: Connection, stored: StoredDraft) -> None:
    now = stored.updated_at
    conversation = upsert(connection, conversations).values(id=stored.conversation_id, created_at=now)
    send_later(connection, conversation.on_conflict_do_nothing())
    fixed = {name: getattr(stored, name) for name in ("id", "conversation_id", "user_id", "by_staff", "consented_at")}
    version_id = form_versions.keep(connection, stored.whole_form, now)
    row = fixed | _changing(stored) | {"form_id": stored.form.id, "form_version_id": version_id, "created_at": now}
    send_later(connection, insert(drafts), row)


def write(connection: Connection, stored: StoredDraft, now: datetime) -> StoredDraft:
    """Store the next state of a draft that was read under lock."""
    written = replace(stored, sequence=stored.sequence + 1, updated_at=now)
    row, question = _changing(written), stored.draft.question
    if stored.sequence == 0 and stored.base_version is None:
        row["started_at"] = now
    if stored.draft.stage == "cancelled" or (question and question.kind in ("cancel", "start_over")):
        del row["asking"]  # the question at which they gave up is the one worth knowing
    send_later(connection, update(drafts).filter_by(id=stored.id), row)
    return written


def move_to_version(connection: Connection, stored: StoredDraft, form: Form, now: datetime) -> StoredDraft:
    version_id = form_versions.keep(connection, form, now)
    connection.execute(update(drafts).filter_by(id=stored.id).values(form_version_id=version_id))
    return replace(stored, whole_form=form)


def get(connection: Connection, draft_id: str, *, lock: bool = False) -> StoredDraft | None:
    row = connection.execute(_LOCKED_BY_ID if lock else _BY_ID, {"id": draft_id}).first()
    return _from_row(connection, row) if row else None


def open_ones(connection: Connection, user_id: int | None, ids: Collection[str]) -> list[StoredDraft]:
    """The open drafts of a user, and those with these ids; the latest first."""
    whose = [drafts.c.id.in_(ids), *([drafts.c.user_id == user_id] if user_id else [])]
    if not (user_id or ids):
        return []
    query = _ROWS.where(_OPEN, or_(*whose)).order_by(drafts.c.updated_at.desc())
    return [_from_row(connection, row) for row in connection.execute(query).all()]


def readers_of_record(connection: Connection, record_id: int) -> dict[int, ReadBy]:
    """Who read each typed message of the drafts that were saved to a record."""
    rows = connection.execute(select(drafts.c.state).filter_by(record_id=record_id, stage="saved"))
    return {message_id: reader for row in rows for message_id, reader in _read_by(row).items()}


def note_events(connection: Connection, draft_id: str, events: Sequence[FieldEvent]) -> None:
    if events:
        rows = [{"draft_id": draft_id, "field": without_ids(path), "kind": kind} for path, kind in events]
        send_later(connection, insert(field_events).values(rows))


def discard(connection: Connection, draft_id: str) -> None:
    _remove_unsaved(connection, drafts.c.id == draft_id)


def discard_all(connection: Connection, draft_ids: Collection[str]) -> None:
    _remove_unsaved(connection, drafts.c.id.in_(draft_ids))


def expire(connection: Connection, before: datetime, *, only_bare: bool) -> int:
    """Remove the unsaved drafts that have not been touched since."""
    return _remove_unsaved(connection, drafts.c.updated_at <= before, *(_BARE if only_bare else ()))


def longest_idle(connection: Connection, *, only_bare: bool) -> datetime | None:
    """When the draft that is next to expire was last touched."""
    query = select(func.min(drafts.c.updated_at)).where(_UNSAVED, *(_BARE if only_bare else ()))
    earliest: datetime | None = connection.scalar(query)
    return earliest


def _remove_unsaved(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    """With all that hangs from them, and the conversations that were about nothing else."""
    gone = connection.scalars(delete(drafts).where(_UNSAVED, *conditions).returning(drafts.c.conversation_id)).all()
    in_use = exists().where(drafts.c.conversation_id == conversations.c.id)
    if gone:
        emptied = delete(conversations).where(conversations.c.id == bindparam("id"), ~in_use)
        connection.execute(emptied, [{"id": one} for one in set(gone)])
    return len(gone)


def _changing(stored: StoredDraft) -> dict[str, Any]:
    question = stored.draft.question
    return {
        "record_id": stored.record_id,
        "base_version": stored.base_version,
        "reason": stored.reason,
        "state": stored.draft.stored() | ({"read_by": dict(stored.read_by)} if stored.read_by else {}),
        "conflicts": [conflict.stored() for conflict in stored.conflicts],
        "stage": stored.draft.stage,
        "asking": without_ids(question.paths[0]) if question and question.paths else None,
        "sequence": stored.sequence,
        "updated_at": stored.updated_at,
    }


def _from_row(connection: Connection, row: Row[Any]) -> StoredDraft:
    return StoredDraft(
        whole_form=form_versions.get(connection, row.form_version_id, row.digest),
        draft=Draft.model_validate({key: value for key, value in row.state.items() if key != "read_by"}),
        updated_at=row.updated_at,
        id=row.id,
        conversation_id=row.conversation_id,
        user_id=row.user_id,
        record_id=row.record_id,
        base_version=row.base_version,
        by_staff=row.by_staff,
        reason=row.reason,
        conflicts=tuple(Conflict.model_validate(conflict) for conflict in row.conflicts),
        sequence=row.sequence,
        consented_at=row.consented_at,
        read_by=_read_by(row),
    )


def _read_by(row: Row[Any]) -> dict[int, ReadBy]:
    return {int(message_id): reader for message_id, reader in row.state.get("read_by", {}).items()}
