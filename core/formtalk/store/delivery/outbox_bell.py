"""Telling every process that the outbox has changed, so that none has to keep asking the database."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

from sqlalchemy import Connection, Engine, event, text
from sqlalchemy.exc import SQLAlchemyError

from formtalk.store.round_trips import send_later

_CHANNEL = "formtalk_outbox"
_TICK_SECONDS = 1.0
_announcing = WeakSet[Connection]()


def announce(connection: Connection) -> None:
    """Have the bell rung when this transaction has been committed."""
    if connection not in _announcing and connection.dialect.name != "sqlite":
        send_later(connection, text(f"NOTIFY {_CHANNEL}"))
    _announcing.add(connection)


class Bell:
    """Between processes it is a notification on PostgreSQL, and the time of the file on SQLite."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._file = engine.url.database if engine.dialect.name == "sqlite" else None
        self.rung = threading.Event()
        self.last_rung = 0
        self._used = threading.Event()
        if not self._file:  # now, since a listener that is added while another thread connects makes that fail
            event.listen(engine, "checkout", lambda *about: self._used.set())

    def ring(self) -> None:
        self.last_rung = time.time_ns()
        self.rung.set()

    def committed(self, connection: Connection) -> None:
        if connection in _announcing:
            _announcing.discard(connection)
            self.ring()
            if self._file:
                with suppress(OSError):  # what was saved stays saved, and is found at the next look
                    os.utime(self._file, ns=(self.last_rung, self.last_rung))

    def watch(self, stopping: threading.Event) -> None:
        """Ring for what other processes announce, and for what they may have while nobody was watching."""
        if self._file:
            self._watch_file(self._file, stopping)
        else:
            self._listen(stopping)

    def _watch_file(self, file: str, stopping: threading.Event) -> None:
        seen = None
        while not stopping.wait(_TICK_SECONDS):
            with suppress(OSError):
                if seen != (seen := Path(file).stat().st_mtime_ns):
                    self.ring()

    def _listen(self, stopping: threading.Event) -> None:
        """A database that goes to sleep hangs up. Calling back would wake it, so that waits until it is used anyway."""
        while not stopping.is_set():
            with suppress(SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error), self._engine.connect() as own:
                driver: Any = own.execution_options(isolation_level="AUTOCOMMIT").connection.driver_connection
                own.detach()
                own.exec_driver_sql(f"LISTEN {_CHANNEL}")
                self.ring()
                while not stopping.is_set():
                    for _ in driver.notifies(timeout=_TICK_SECONDS):
                        self.ring()
            self._used.clear()
            while not (stopping.is_set() or self._used.wait(_TICK_SECONDS)):
                pass
