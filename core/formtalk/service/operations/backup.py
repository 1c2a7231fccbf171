"""All of an installation's data, into one file and out of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import IO

from formtalk.errors import NotAllowed
from formtalk.exchange import backup_file
from formtalk.exchange.backup_file import BackupFile, Counts
from formtalk.service.access import UseCases, Work
from formtalk.store import backup, upgrading
from formtalk.store.people import audit, users
from formtalk.text import counted, listing

_NAMED = {"records": "record", "drafts": "draft", "users": "user"}


@dataclass(frozen=True)
class Contents:
    made_at: datetime
    counts: Counts

    def __str__(self) -> str:
        return listing(counted(self.counts.get(table, 0), noun) for table, noun in _NAMED.items())


class Backups(UseCases):
    def file_name(self) -> str:
        with self._admin(self._reading()) as work:
            return f"formtalk-{work.now.astimezone(self.actor.zone):%Y-%m-%d-%H%M}.backup"

    def write(self, out: IO[bytes]) -> Contents:
        """From one snapshot, while people carry on working."""
        with self._admin(self._writing()) as work:
            work.audit("backup_made", "everything")
        with self._reading() as work:
            backup.keep_out_restores(work.connection)
            work.require_admin()
            counts = backup_file.write(out, upgrading.NEWEST, work.now, backup.batches(work.connection))
            out.flush()  # so that a full disk is met here
            return Contents(work.now, counts)

    def restore(self, source: IO[bytes], *, replace: bool = False) -> Contents:
        """All or nothing. Replacing signs everyone out, since a sign-in names a user of the data that is gone."""
        self._require_admin()
        file = BackupFile(source)
        if file.head.revision > upgrading.NEWEST:
            raise backup_file.from_a_newer_release()
        if file.head.revision < upgrading.OLDEST:
            raise backup_file.damaged("its revision never existed")
        with self.site.database.restructuring() as connection:
            backup.keep_out_everyone(connection)
            work = Work(connection, self.actor, self.site.now())
            work.require_admin()
            restorer, in_use = work.name, not backup.is_empty(connection)
            if in_use and not replace:
                raise NotAllowed(
                    f"{self.site.database.name} already holds data. Restore into a new database, "
                    "or add --replace to lose all that this one holds."
                )
            backup.replace_with(connection, file.head.revision, file.batches())
            if in_use:
                users.end_every_sign_in(connection, self.site.now())
            contents = Contents(file.head.made_at, file.counts)
            detail = f"{contents}, from {contents.made_at:%Y-%m-%d %H:%M %Z}"
            audit.add(connection, work.now, restorer, "backup_restored", "everything", detail)
        return contents
