"""Uploaded photos and PDFs. Each hangs from the draft that it was attached to, and through that from its record."""

import hashlib
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from datetime import datetime

from sqlalchemy import Connection, delete, func, insert, select

from formtalk.store.tables import drafts, files

_SIZE = func.length(files.c.content)
_POSTGRESQL_LOCK = 0x46696C65


@dataclass(frozen=True)
class StoredFile:
    token: str
    draft_id: str
    name: str
    media_type: str
    created_at: datetime
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Held:
    """All the files of one draft."""

    draft_id: str
    user_id: int | None
    size: int


def add(connection: Connection, file: StoredFile) -> None:
    connection.execute(insert(files), asdict(file))


def get(connection: Connection, token: str) -> StoredFile | None:
    row = connection.execute(select(files).filter_by(token=token)).first()
    return StoredFile(**row._asdict()) if row else None


def sizes(connection: Connection, draft_id: str) -> dict[str, int]:
    """Of a draft's files, by token."""
    return dict(connection.execute(select(files.c.token, _SIZE).filter_by(draft_id=draft_id)).all())


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digests(connection: Connection, draft_id: str, tokens: Collection[str], like: Collection[int]) -> set[str]:
    """Of those of these files that have one of the sizes `like`."""
    query = select(files.c.content).filter_by(draft_id=draft_id).where(files.c.token.in_(tokens), _SIZE.in_(like))
    return set(map(digest, connection.scalars(query)))


def unsaved(connection: Connection) -> list[Held]:
    """The largest first."""
    whose, size = (drafts.c.id, drafts.c.user_id), func.sum(_SIZE)
    query = select(*whose, size).join_from(files, drafts).where(drafts.c.stage != "saved").group_by(*whose)
    return [Held(*row) for row in connection.execute(query.order_by(size.desc()))]


def take_turn(connection: Connection) -> None:
    """Until the transaction ends nobody else adds a file, so two cannot both take the last of the room."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(_POSTGRESQL_LOCK)))


def remove(connection: Connection, draft_id: str, tokens: Collection[str]) -> None:
    connection.execute(delete(files).where(files.c.draft_id == draft_id, files.c.token.in_(tokens)))


def keep_only(connection: Connection, draft_id: str, tokens: Collection[str]) -> None:
    connection.execute(delete(files).where(files.c.draft_id == draft_id, files.c.token.not_in(tokens)))
