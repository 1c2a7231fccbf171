"""Which account belongs to which person at an identity provider."""

from sqlalchemy import Connection, insert, select

from formtalk.store.tables import identities


def user_id_of(connection: Connection, issuer: str, subject: str) -> int | None:
    return connection.execute(select(identities.c.user_id).filter_by(issuer=issuer, subject=subject)).scalar()


def add(connection: Connection, issuer: str, subject: str, user_id: int) -> None:
    connection.execute(insert(identities).values(issuer=issuer, subject=subject, user_id=user_id))
