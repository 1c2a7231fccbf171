"""Migrations, applied at start, by one process at a time and in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, Engine, inspect, text

from formtalk.errors import StoreUnavailable
from formtalk.store.tables import metadata

OLDEST = "0001"
NEWEST = "0007"
"""Named here so that an ordinary start need not import Alembic. A test holds it to the migrations."""

MIGRATIONS = Path(__file__).parent / "migrations"
_POSTGRESQL_LOCK = 0x466F726D


def upgrade(engine: Engine) -> None:
    with engine.connect() as connection:
        if revision(connection) == NEWEST:
            return
    with restructuring(engine) as connection:
        migrate(connection)


@contextmanager
def restructuring(engine: Engine) -> Iterator[Connection]:
    """A transaction that may drop and rebuild tables. On SQLite it does not enforce foreign keys."""
    on_sqlite = engine.dialect.name == "sqlite"
    # SQLite does not wait for its lock when it changes the journal mode.
    with FileLock(f"{engine.url.database}.lock") if on_sqlite else nullcontext(), engine.connect() as connection:
        if on_sqlite:
            connection.detach()
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")  # or rebuilding a table would empty its children
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRESQL_LOCK})")
        yield connection
        connection.commit()


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def migrate(connection: Connection, to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    from formtalk.store.searching import search_entries

    if (revision(connection) or "") > NEWEST:
        raise StoreUnavailable("This database was written by a newer Formtalk. Upgrade Formtalk to open it.")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
    if to == "head":  # today's code can read only today's tables
        search_entries.fill_if_empty(connection)
        if connection.dialect.name != "sqlite":
            _hide_rows(connection)


def _hide_rows(connection: Connection) -> None:
    """From all but the tables' owner, since some hosts publish every table that has no row level security."""
    ours = [*metadata.tables, "record_search", "alembic_version"]
    exposed = (
        "SELECT relname FROM pg_class WHERE relname = ANY(:ours) AND pg_table_is_visible(oid) AND NOT relrowsecurity"
    )
    for name in connection.scalars(text(exposed), {"ours": ours}).all():
        connection.exec_driver_sql(f'ALTER TABLE "{name}" ENABLE ROW LEVEL SECURITY')
