"""Who is acting, and what they may do. Rights are read afresh for every write, call and drawing of a page."""

import hmac
import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, tzinfo
from functools import cached_property

from sqlalchemy import Connection

from formtalk.errors import NotAllowed, NotFound, SignInNeeded
from formtalk.forms.context import Context, find_zone
from formtalk.forms.definition import Form
from formtalk.languages.catalogue import _
from formtalk.service.site import Site
from formtalk.store.capture import keys
from formtalk.store.desk import records
from formtalk.store.desk.records import Record, Version
from formtalk.store.people import audit, users
from formtalk.store.people.users import User
from formtalk.store.remembering import remembered


def new_key() -> str:
    return secrets.token_urlsafe(24)


@dataclass(frozen=True)
class SignIn:
    user_id: int
    at: datetime


@dataclass(frozen=True)
class Actor:
    """What a door knows of the person at it. With no arguments, a new guest."""

    sign_in: SignIn | None = None
    keys: frozenset[str] = field(default=frozenset(), repr=False)
    secret: str = field(default_factory=new_key, repr=False)
    """Lasts for one visit and is never stored. The keys handed out during the visit derive from it."""
    operator: bool = False
    """Whoever runs the command line: they hold the database anyway."""
    paced: bool = False
    """Whether the limit on messages a minute applies."""
    locale: str | None = None
    timezone: str | None = None

    def key_for(self, purpose: str, draft_id: str) -> str:
        """Derived, not drawn, so that a reply which never reached the door can be asked for again."""
        return hmac.new(self.secret.encode(), f"{purpose} {draft_id}".encode(), "sha256").hexdigest()[:40]

    @property
    def zone(self) -> tzinfo:
        return (find_zone(self.timezone) if self.timezone else datetime.now().astimezone().tzinfo) or UTC


OPERATOR = Actor(operator=True)


@dataclass(frozen=True)
class Work:
    """One transaction, with the rights that the actor has in it."""

    connection: Connection
    actor: Actor
    now: datetime

    @cached_property
    def user(self) -> User | None:
        if (sign_in := self.actor.sign_in) is None:
            return None
        user = remembered(sign_in, lambda: users.one(self.connection, id=sign_in.user_id))
        return user if user and not user.disabled and sign_in.at >= user.valid_after else None

    @property
    def user_id(self) -> int | None:
        return self.user.id if self.user else None

    @property
    def name(self) -> str:
        """As history shows it. No username has brackets."""
        return self.user.username if self.user else "(operator)" if self.actor.operator else "(guest)"

    @property
    def is_guest(self) -> bool:
        return self.user is None and not self.actor.operator

    @property
    def is_admin(self) -> bool:
        return self.actor.operator or (self.user is not None and self.user.role == "admin")

    def may_review(self, form_id: str) -> bool:
        return self.actor.operator or (self.user is not None and self.user.reviews(form_id))

    def is_respondent(self, record: Record) -> bool:
        """Whether it is the actor's own record, or they hold its private link."""
        if record.deleted_at:
            return False
        if self.user and record.owner_id == self.user.id:
            return True
        return record.id in keys.unlocked(self.connection, self.actor.keys, self.now).records

    def require_user(self) -> User:
        if self.user is None:
            raise SignInNeeded(_("Sign in to continue."))
        return self.user

    def require_admin(self) -> None:
        if not self.is_admin:
            self.require_user()
            raise NotAllowed("Only an admin can do that.")

    def require_staff(self) -> None:
        if not self.is_admin and self.require_user().role != "reviewer":
            raise NotAllowed("Only reviewers and admins can see everyone's records.")

    def require_reviewer(self, form_id: str) -> None:
        if not self.may_review(form_id):
            self.require_user()
            raise NotAllowed("You aren't a reviewer of that form.")

    def reviewed_record(self, reference: str, *, lock: bool = False) -> Record:
        """A record that the actor may review, in the bin or not."""
        if not self.actor.operator:
            self.require_user()
        record = records.by_reference(self.connection, reference, lock=lock)
        if record is None or not self.may_review(record.form_id):
            raise no_such_record()
        return record

    def audit(self, action: str, subject: str, detail: str = "") -> None:
        audit.add(self.connection, self.now, self.name, action, subject, detail)


def no_such_record() -> NotFound:
    return NotFound(_("There is no such record, or it isn't yours to see."))


@dataclass(frozen=True)
class UseCases:
    """The base of every group of use cases."""

    site: Site
    actor: Actor

    @property
    def today(self) -> date:
        return self.site.now().astimezone(self.actor.zone).date()

    def context_for(self, form: Form) -> Context:
        return form.context(self.site.now().astimezone(self.actor.zone), self.actor.locale)

    def context_of(self, version: Version) -> Context:
        """The day that a version was saved on, since a rule that mentions today held then and may not now."""
        saved = version.created_at.astimezone(replace(self.actor, timezone=version.timezone).zone)
        return replace(self.context_for(version.form), now=saved)

    @contextmanager
    def _reading(self) -> Iterator[Work]:
        with self.site.database.reading() as connection:
            yield Work(connection, self.actor, self.site.now())

    @contextmanager
    def _glancing(self) -> Iterator[Work]:
        with self.site.database.glancing() as connection:
            yield Work(connection, self.actor, self.site.now())

    @contextmanager
    def _writing(self) -> Iterator[Work]:
        with self.site.database.writing() as connection:
            yield Work(connection, self.actor, self.site.now())

    @contextmanager
    def _admin(self, transaction: AbstractContextManager[Work]) -> Iterator[Work]:
        with transaction as work:
            work.require_admin()
            yield work

    def _require_admin(self) -> None:
        """Before work that is too slow for a transaction."""
        with self._glancing() as work:
            work.require_admin()
