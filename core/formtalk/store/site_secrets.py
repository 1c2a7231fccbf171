"""Values, most of them random, that every process of one installation has to share."""

from sqlalchemy import Connection, delete, select

from formtalk.store.database import upsert
from formtalk.store.tables import site_secrets


def settle(connection: Connection, name: str, offer: str) -> str:
    """The secret of this name: the one that is stored, or else `offer`, which is then stored."""
    connection.execute(upsert(connection, site_secrets).values(name=name, value=offer).on_conflict_do_nothing())
    return str(connection.scalar(select(site_secrets.c.value).filter_by(name=name).with_for_update()))


def get(connection: Connection, name: str) -> str | None:
    return connection.execute(select(site_secrets.c.value).filter_by(name=name)).scalar()


def forget(connection: Connection, name: str) -> None:
    connection.execute(delete(site_secrets).filter_by(name=name))
