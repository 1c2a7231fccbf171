"""The chat channels that forms may name in `to`."""

from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection, delete, select

from formtalk.forms.alerts.recipients import CHANNEL
from formtalk.store.database import upsert
from formtalk.store.delivery.outbox_bell import announce
from formtalk.store.tables import channels, deliveries


@dataclass(frozen=True)
class Channel:
    name: str
    url: str = field(repr=False)
    """Whoever has it can post there, so it never leaves the service layer."""
    service: str
    created_at: datetime


def keep(connection: Connection, channel: Channel) -> None:
    changes = {"url": channel.url, "service": channel.service}
    statement = upsert(connection, channels).values(vars(channel))
    connection.execute(statement.on_conflict_do_update(index_elements=["name"], set_=changes))
    announce(connection)


def remove(connection: Connection, name: str) -> None:
    connection.execute(delete(channels).filter_by(name=name))
    connection.execute(delete(deliveries).filter_by(recipient=CHANNEL + name))
    announce(connection)


def services(connection: Connection) -> dict[str, str]:
    """Of every channel, by name."""
    return {row.name: row.service for row in connection.execute(select(channels).order_by("name"))}


def get(connection: Connection, name: str) -> Channel | None:
    row = connection.execute(select(channels).filter_by(name=name)).first()
    return Channel(*row) if row else None
