"""Who has a record, and when it is due. Neither is an answer, so a change makes no version."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, exists, or_, select, update

from formtalk.store.tables import STILL_OPEN, records


@dataclass(frozen=True)
class Worklist:
    """Some of the records that are neither approved nor rejected."""

    assignee: str | None = None
    unassigned: bool = False
    due_before: date | None = None

    @property
    def conditions(self) -> list[Any]:
        found: list[Any] = [STILL_OPEN]
        if self.assignee is not None or self.unassigned:
            found.append(records.c.assignee == self.assignee)
        if self.due_before:
            found.append(records.c.due_on < self.due_before)
        return found


def write(connection: Connection, record_id: int, assignee: str | None, due_on: date | None) -> None:
    connection.execute(update(records).filter_by(id=record_id).values(assignee=assignee, due_on=due_on))


def release(connection: Connection, username: str, form_ids: Sequence[str]) -> list[int]:
    """Take someone's open records of these forms from them, in the bin or not, and give the ids."""
    theirs = update(records).where(records.c.form_id.in_(form_ids), *Worklist(username).conditions)
    return list(connection.scalars(theirs.values(assignee=None).returning(records.c.id)))


def are_used(connection: Connection, form_id: str) -> bool:
    either = or_(records.c.assignee.is_not(None), records.c.due_on.is_not(None))
    return bool(connection.scalar(select(exists().where(records.c.form_id == form_id, either))))
