"""Every table's rows, out of one database and into another. A new table needs nothing here."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError, StatementError
from sqlalchemy.types import TypeEngine

from formtalk.errors import StoreUnavailable
from formtalk.exchange.backup_file import Batch, Kind, Section, damaged
from formtalk.store import upgrading
from formtalk.store.delivery import outbox_bell
from formtalk.store.tables import Instant, metadata, site_secrets

OWN_SECRETS = ("cookie_key", "setup_code", "web_port")
"""They stay with the installation: its running processes hold them, and a backup should not sign anyone in."""

_KINDS: dict[Kind, type[TypeEngine[Any]]] = {
    "text": sa.String,
    "integer": sa.Integer,
    "number": sa.Float,
    "boolean": sa.Boolean,
    "json": sa.JSON,
    "binary": sa.LargeBinary,
    "date": sa.Date,
    "instant": sa.DateTime,
}
# JSON travels as its stored text, untyped, so that the order of keys and the kind of null both survive.
_WRITTEN_AS: dict[Kind, Any] = {**_KINDS, "json": None, "instant": Instant}
_BESIDE_THE_METADATA = ("record_search", "alembic_version")
_MOST_ROWS, _MOST_BYTES = 200, 4_000_000
_LOCK_TRIES = 40


def keep_out_restores(connection: Connection) -> None:
    """Here and below, SQLite's transactions do as much by themselves."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql(f"LOCK TABLE {_listed(connection, metadata.tables)} IN ACCESS SHARE MODE")


def keep_out_everyone(connection: Connection) -> None:
    """In short tries: whoever holds one table may be waiting for another, on a connection of its own."""
    if connection.dialect.name == "sqlite":
        return
    connection.exec_driver_sql("SET LOCAL lock_timeout = '400ms'")
    for _ in range(_LOCK_TRIES):
        with suppress(OperationalError), connection.begin_nested():
            connection.exec_driver_sql(f"LOCK TABLE {_listed(connection, metadata.tables)}, record_search")
            return
    raise StoreUnavailable("Nothing was restored: the database stayed busy. Try again when it is quieter.")


def batches(connection: Connection) -> Iterator[Batch]:
    """Parents before their children."""
    for source in metadata.sorted_tables:
        section = Section(table=source.name, columns={one.name: kind_of(one) for one in source.c})
        query = sa.select(*(sa.cast(one, sa.Text) if kind_of(one) == "json" else one for one in source.c))
        if source is site_secrets:
            query = query.where(site_secrets.c.name.not_in(OWN_SECRETS))
        streamed = {"yield_per": _rows_at_once(connection, source)}
        with connection.execute(query.order_by(*source.primary_key), execution_options=streamed) as result:
            yield from (Batch(section, rows) for rows in result.partitions())


def kind_of(one: sa.Column[Any]) -> Kind:
    stored = getattr(one.type, "impl_instance", one.type)
    for kind, base in _KINDS.items():
        if isinstance(stored, base):
            return kind
    raise TypeError(f"The backup format has no kind for {one}, which is {one.type}.")


def is_empty(connection: Connection) -> bool:
    filled = (
        connection.scalar(sa.select(sa.select(one).exists()))
        for one in metadata.sorted_tables
        if one is not site_secrets
    )
    return not any(filled)


def replace_with(connection: Connection, revision: str, rows: Iterable[Batch]) -> None:
    """Make the tables as they were at the backup's revision, fill them, and migrate them to today's."""
    own = connection.execute(sa.select(site_secrets).where(site_secrets.c.name.in_(OWN_SECRETS))).all()
    _drop_tables(connection)
    _make_empty_tables(connection, revision)
    filled = _fill(connection, rows)
    if connection.dialect.name != "sqlite":
        _continue_sequences(connection, filled)
    elif orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise damaged(f"its rows do not fit the table {orphan[0]}")
    upgrading.migrate(connection)
    outbox_bell.announce(connection)
    for secret in own:
        connection.execute(sa.insert(site_secrets), secret._asdict())
    _analyse(connection)


def _analyse(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql(f"ANALYZE {_listed(connection, metadata.tables)}, record_search")


def _rows_at_once(connection: Connection, source: sa.Table) -> int:
    sizes = (
        connection.scalar(sa.select(sa.func.max(sa.func.length(one)))) for one in source.c if kind_of(one) == "binary"
    )
    return max(1, min(_MOST_ROWS, _MOST_BYTES // (sum(filter(None, sizes)) or 1)))


def _drop_tables(connection: Connection) -> None:
    """Formtalk's own: the database may hold other people's too."""
    names = [*_BESIDE_THE_METADATA, *metadata.tables]
    for group in [[name] for name in names] if connection.dialect.name == "sqlite" else [names]:
        connection.exec_driver_sql(f"DROP TABLE {_listed(connection, group)}")


def _make_empty_tables(connection: Connection, revision: str) -> None:
    """Rows that a migration puts in are in the backup too."""
    others = set(sa.inspect(connection).get_table_names())
    upgrading.migrate(connection, revision)
    for name in set(sa.inspect(connection).get_table_names()) - others:
        if not name.startswith(_BESIDE_THE_METADATA):
            connection.execute(sa.delete(sa.table(name)))


def _fill(connection: Connection, rows: Iterable[Batch]) -> set[str]:
    filled: set[str] = set()
    for batch in rows:
        name, kinds = batch.section.table, batch.section.columns
        if name not in filled and not _fits(connection, batch.section):
            raise damaged("it has a table or a column that its revision does not")
        filled.add(name)
        target = sa.table(name, *(sa.column(one, _WRITTEN_AS[kind]) for one, kind in kinds.items()))
        try:
            connection.execute(sa.insert(target), [dict(zip(kinds, row, strict=True)) for row in batch.rows])
        except OperationalError:
            raise
        except StatementError:
            raise damaged(f"its rows do not fit the table {name}") from None
    return filled


def _fits(connection: Connection, section: Section) -> bool:
    schema = sa.inspect(connection)
    if section.table not in schema.get_table_names():
        return False
    return section.columns.keys() <= {one["name"] for one in schema.get_columns(section.table)}


def _continue_sequences(connection: Connection, names: Iterable[str]) -> None:
    for name in names:
        for one in sa.inspect(connection).get_columns(name):
            if one.get("autoincrement"):
                sequence = sa.func.pg_get_serial_sequence(_listed(connection, [name]), one["name"])
                connection.execute(
                    sa.select(sa.func.setval(sequence, sa.func.max(sa.column(one["name"])))).select_from(sa.table(name))
                )


def _listed(connection: Connection, names: Iterable[str]) -> str:
    return ", ".join(map(connection.dialect.identifier_preparer.quote, names))
