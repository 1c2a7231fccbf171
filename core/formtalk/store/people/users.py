"""Accounts."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, insert, select, update

from formtalk.forms.alerts.recipients import is_mailbox
from formtalk.store.tables import users

Role = Literal["respondent", "reviewer", "admin"]

ROLES: tuple[Role, ...] = ("respondent", "reviewer", "admin")
"""From the fewest rights to the most."""

UNLOCKED = {"failed_sign_ins": 0, "locked_until": None}


@dataclass(frozen=True)
class User:
    id: int
    username: str
    password_hash: str = field(repr=False)
    role: Role
    review_forms: tuple[str, ...]
    disabled: bool
    valid_after: datetime
    """A sign-in from before this no longer counts."""
    failed_sign_ins: int
    locked_until: datetime | None
    created_at: datetime
    email: str | None = None

    @property
    def address(self) -> str | None:
        """Where they are mailed. A username that is an address will do."""
        return self.email or (self.username if is_mailbox(self.username) else None)

    def reviews(self, form_id: str) -> bool:
        return not self.disabled and (
            self.role == "admin" or (self.role == "reviewer" and form_id in self.review_forms)
        )

    @property
    def role_in_words(self) -> str:
        return f"{self.role} of {', '.join(self.review_forms)}" if self.review_forms else self.role

    def state(self, now: datetime) -> Literal["active", "locked", "disabled"]:
        if self.disabled:
            return "disabled"
        return "locked" if self.locked_until and self.locked_until > now else "active"


def create(connection: Connection, username: str, password_hash: str, role: Role, now: datetime) -> User:
    fresh = {"review_forms": [], "disabled": False, "failed_sign_ins": 0, "valid_after": now, "created_at": now}
    row = insert(users).values(username=username, password_hash=password_hash, role=role, **fresh)
    return _from_row(connection.execute(row.returning(users)).one())


def change(connection: Connection, user_id: int, **columns: object) -> None:
    connection.execute(update(users).filter_by(id=user_id).values(columns))


def end_every_sign_in(connection: Connection, now: datetime) -> None:
    connection.execute(update(users).values(valid_after=now))


def find(connection: Connection, *, lock: bool = False, **columns: object) -> list[User]:
    query = select(users).filter_by(**columns).order_by("username")
    return [_from_row(row) for row in connection.execute(query.with_for_update() if lock else query)]


def staff(connection: Connection) -> list[User]:
    query = select(users).where(users.c.role != "respondent").order_by("username")
    return [_from_row(row) for row in connection.execute(query)]


def one(connection: Connection, *, lock: bool = False, **columns: object) -> User | None:
    return next(iter(find(connection, lock=lock, **columns)), None)


def _from_row(row: Row[Any]) -> User:
    return User(**{**row._asdict(), "review_forms": tuple(row.review_forms)})
