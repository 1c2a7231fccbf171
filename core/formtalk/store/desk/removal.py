"""The bin, erasing for good, and the space that removing leaves."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from sqlalchemy import Connection, delete, exists, select, update
from sqlalchemy.exc import OperationalError

from formtalk.store.database import Database
from formtalk.store.inviting import invitations
from formtalk.store.searching import search_entries
from formtalk.store.tables import conversations, drafts, messages, records

_REWRITTEN_UP_TO_BYTES = 500_000_000  # saving waits for a rewrite, so more data is left to the operator
_WORTH_A_REWRITE = 0.1  # free space, as a part of what is in use
_WAIT_MILLISECONDS = 3_000


def set_binned(connection: Connection, record_ids: Sequence[int], since: datetime | None) -> None:
    connection.execute(update(records).where(records.c.id.in_(record_ids)).values(deleted_at=since))


def erase(connection: Connection, record_ids: Sequence[int]) -> None:
    """Delete records with all that hangs from them, and the conversations that were about nothing else."""
    theirs = connection.scalars(select(drafts.c.conversation_id).where(drafts.c.record_id.in_(record_ids))).all()
    invitations.remove_behind(connection, record_ids)
    connection.execute(delete(records).where(records.c.id.in_(record_ids)))
    in_use = exists().where(drafts.c.conversation_id == conversations.c.id)
    emptied = select(conversations.c.id).where(conversations.c.id.in_(set(theirs)), ~in_use)
    connection.execute(delete(messages).where(messages.c.conversation_id.in_(emptied)))
    connection.execute(delete(conversations).where(conversations.c.id.in_(emptied)))
    search_entries.purge(connection)


def scrub(database: Database) -> bool:
    """Rewrite a SQLite file and empty its log. False if traces of what was erased may be left in them.

    SQLite overwrites a deleted row, but not the stale copies that it left behind when it moved rows between pages.
    """
    if not database.is_sqlite:
        return True
    with database.engine.connect() as connection:
        connection.detach()  # the shorter wait must not go back into the pool
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WAIT_MILLISECONDS}")
        try:
            if small := _bytes_used_and_free(connection)[0] <= _REWRITTEN_UP_TO_BYTES:
                connection.exec_driver_sql("VACUUM")
            blocked = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        except OperationalError:
            return False
    return small and not blocked


def give_space_back(database: Database) -> None:
    """After drafts were removed. What cannot be given back to the disk is used again before the database grows."""
    if not database.is_sqlite:
        with suppress(OperationalError), database.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql("VACUUM (SKIP_LOCKED) files")
        return
    with database.reading() as connection:
        used, free = _bytes_used_and_free(connection)
    if free > used * _WORTH_A_REWRITE:
        scrub(database)


def _bytes_used_and_free(connection: Connection) -> tuple[int, int]:
    names = ("page_size", "page_count", "freelist_count")
    size, pages, free = (connection.exec_driver_sql(f"PRAGMA {name}").scalar_one() for name in names)
    return size * (pages - free), size * free
