"""What is said about a record: reviewers' comments and decisions, their queries, and the respondent's replies."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, func, insert, select, update

from formtalk.store.desk.records import Record, Status
from formtalk.store.tables import comments

Kind = Literal["comment", "query", "reply", "decision", "assignment"]


@dataclass(frozen=True)
class Comment:
    id: int
    record_id: int
    kind: Kind
    author: str
    text: str
    path: str | None
    status: Status | None
    created_at: datetime
    resolved_at: datetime | None


def add(
    connection: Connection,
    record_ids: Sequence[int],
    kind: Kind,
    author: str,
    text: str,
    now: datetime,
    *,
    path: str | None = None,
    status: Status | None = None,
) -> None:
    row = {"kind": kind, "author": author, "text": text, "path": path, "status": status, "created_at": now}
    connection.execute(insert(comments), [row | {"record_id": record_id} for record_id in record_ids])


def of_record(connection: Connection, record_id: int) -> list[Comment]:
    return [Comment(*row) for row in connection.execute(select(comments).filter_by(record_id=record_id).order_by("id"))]


def open_queries(connection: Connection, record_id: int) -> list[Comment]:
    return [one for one in of_record(connection, record_id) if one.kind == "query" and one.resolved_at is None]


def open_query_counts(connection: Connection, found: Sequence[Record]) -> dict[int, int]:
    """By record id, for those that have any. Only a record that needs changes can."""
    ids = [record.id for record in found if record.status == "needs_changes"]
    query = select(comments.c.record_id, func.count()).filter_by(kind="query", resolved_at=None)
    query = query.where(comments.c.record_id.in_(ids)).group_by(comments.c.record_id)
    return dict(connection.execute(query).all()) if ids else {}


def open_requests(connection: Connection, record: Record) -> list[Comment]:
    """What the respondent has yet to act on: the open queries, and the note that sent the record back."""
    decisions = [one for one in of_record(connection, record.id) if one.kind == "decision"]
    notes = [one for one in decisions[-1:] if one.text and one.status == record.status == "needs_changes"]
    return [*notes, *open_queries(connection, record.id)]


def resolve_queries(connection: Connection, record_id: int, now: datetime) -> None:
    unanswered = update(comments).filter_by(record_id=record_id, kind="query", resolved_at=None)
    connection.execute(unanswered.values(resolved_at=now))
