"""The people of one file, invited together: until when their links work, and when they are next reminded."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection, delete, func, insert, select, update

from formtalk.store.delivery.outbox_bell import announce
from formtalk.store.tables import invitation_lists as lists

_LARGEST_ID = 2**31 - 1


@dataclass(frozen=True)
class InvitationList:
    id: int
    form_id: str
    form_version_id: int
    """The version that the known answers were vetted under."""
    name: str
    headings: list[str]
    message: str
    last_day: date
    expires_at: datetime
    """The end of that day, where the admin was."""
    remind_days: int
    reminders_left: int
    remind_at: datetime | None
    created_at: datetime


def create(connection: Connection, **columns: object) -> InvitationList:
    row = insert(lists).values(remind_days=0, reminders_left=0, **columns).returning(lists)
    return InvitationList(**connection.execute(row).one()._asdict())


def get(connection: Connection, list_id: int, *, lock: bool = False) -> InvitationList | None:
    query = select(lists).filter_by(id=list_id if 0 < list_id <= _LARGEST_ID else 0)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return InvitationList(*row) if row else None


def newest_first(connection: Connection) -> list[InvitationList]:
    return [InvitationList(*row) for row in connection.execute(select(lists).order_by(lists.c.id.desc()))]


def change(connection: Connection, list_id: int, **columns: object) -> None:
    connection.execute(update(lists).filter_by(id=list_id).values(columns))
    announce(connection)  # the sender sleeps until the next reminder


def remove(connection: Connection, list_id: int) -> None:
    connection.execute(delete(lists).filter_by(id=list_id))


def next_reminder(connection: Connection) -> datetime | None:
    soonest: datetime | None = connection.scalar(select(func.min(lists.c.remind_at)))
    return soonest


def due_for_reminder(connection: Connection, now: datetime) -> list[InvitationList]:
    """Locked, so that of two senders only one reminds."""
    due = select(lists).where(lists.c.remind_at <= now).with_for_update(key_share=True, skip_locked=True)
    return [InvitationList(*row) for row in connection.execute(due)]
