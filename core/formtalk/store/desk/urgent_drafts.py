"""The drafts in which something urgent came up that someone is to be told of."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, select, update

from formtalk.drafts.draft import Stage
from formtalk.store.round_trips import send_later
from formtalk.store.tables import drafts, records, users


@dataclass(frozen=True)
class Raised:
    draft_id: str
    form_id: str
    at: datetime
    stage: Stage
    read_by: str | None
    """The first reviewer to open it since."""
    username: str | None
    reference: str | None


def note_raised(connection: Connection, draft_id: str, now: datetime) -> None:
    send_later(connection, update(drafts).filter_by(id=draft_id).values(urgent_at=now, urgent_read_by=None))


def note_read(connection: Connection, draft_id: str, reader: str) -> None:
    connection.execute(update(drafts).filter_by(id=draft_id, urgent_read_by=None).values(urgent_read_by=reader))


def of_forms(form_ids: Sequence[str], *, unread: bool = False) -> Select[Any]:
    query = select(drafts.c.id).select_from(drafts.outerjoin(records, records.c.id == drafts.c.record_id))
    query = query.where(drafts.c.form_id.in_(form_ids), drafts.c.urgent_at.is_not(None), records.c.deleted_at.is_(None))
    return query.where(drafts.c.urgent_read_by.is_(None)) if unread else query


def listed(connection: Connection, form_ids: Sequence[str], most: int) -> list[Raised]:
    """Those that nobody has opened first, then the newest."""
    query = of_forms(form_ids).outerjoin(users, users.c.id == drafts.c.user_id)
    own = (drafts.c[name] for name in ("form_id", "urgent_at", "stage", "urgent_read_by"))
    query = query.add_columns(*own, users.c.username, records.c.reference)
    query = query.order_by(drafts.c.urgent_read_by.is_not(None), drafts.c.urgent_at.desc())
    return [Raised(*row._mapping.values()) for row in connection.execute(query.limit(most))]
