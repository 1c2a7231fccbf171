"""Accounts for people whom an OpenID Connect provider vouches for."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count

from pydantic import AwareDatetime, BaseModel, Field, ValidationError
from sqlalchemy.exc import IntegrityError

from formtalk.errors import NotAllowed
from formtalk.languages.catalogue import _
from formtalk.service.access import SignIn, UseCases, Work, new_key
from formtalk.service.people import credentials
from formtalk.store.people import audit, identities, users
from formtalk.store.people.users import User

_PREFIX = "sso:"  # no other username can have a colon, so neither kind of account can take the other's name
_LASTS = timedelta(days=14)
_JUST_NOW = timedelta(minutes=1)
_NAME_LENGTH = 80


class _Claims(BaseModel):
    iss: str = Field(pattern=r"^[^\x00]{1,500}$")
    sub: str = Field(pattern=r"^[^\x00]{1,255}$")
    iat: AwareDatetime
    email: object = None
    email_verified: object = True
    preferred_username: object = None
    name: object = None

    @property
    def username(self) -> str:
        """Only a label. An address that the provider says it has not checked is not shown as if it were theirs."""
        unchecked = str(self.email_verified).lower() != "true"
        given = (one for one in (self.email, self.preferred_username, self.name) if isinstance(one, str))
        names = (re.sub(r"[^\w.@+-]+", ".", credentials.folded(one)).strip(".") for one in given)
        return _PREFIX + next((one for one in names if one and not (unchecked and "@" in one)), "user")[:_NAME_LENGTH]


def is_from_provider(user: User) -> bool:
    return user.username.startswith(_PREFIX)


class SingleSignOn(UseCases):
    def sign_in(self, claims: Mapping[str, object]) -> SignIn:
        """For a door that has verified an ID token. It dates from the token, so signing out voids every older one."""
        with self._admin(self._reading()) as work:
            person = _checked(claims)
            at, user = min(person.iat, work.now), _account(work, person)
        if work.now - at > _LASTS:
            raise NotAllowed(_("Your sign-in has ended. Sign in again."))
        user = user or self._first_time(person, at)
        if user.disabled:
            raise NotAllowed(_("That account is disabled. Ask an admin."))
        if at < user.valid_after:
            raise NotAllowed(_("Your sign-in has ended. Sign in again."))
        if work.now - at < _JUST_NOW:  # an older token is a page being opened again
            with self._writing() as work:
                audit.add(work.connection, work.now, user.username, "sign_in", user.username, "single sign-on")
        return SignIn(user.id, at)

    def _first_time(self, person: _Claims, at: datetime) -> User:
        nobodys_password = credentials.hashed(new_key())
        while True:
            with suppress(IntegrityError), self._writing() as work:  # another tab or process may get there first
                return _account(work, person) or _create(work, person, nobodys_password, at)


def _checked(claims: Mapping[str, object]) -> _Claims:
    try:
        return _Claims.model_validate(claims)
    except ValidationError:
        raise NotAllowed("The identity provider did not say who you are. Ask an admin to check its settings.") from None


def _account(work: Work, person: _Claims) -> User | None:
    user_id = identities.user_id_of(work.connection, person.iss, person.sub)
    return None if user_id is None else users.one(work.connection, id=user_id)


def _create(work: Work, person: _Claims, password_hash: str, at: datetime) -> User:
    names = (person.username + f"-{number}" * (number > 1) for number in count(1))
    name = next(one for one in names if not users.one(work.connection, username=one))
    user = users.create(work.connection, name, password_hash, "respondent", at)
    identities.add(work.connection, person.iss, person.sub, user.id)
    audit.add(work.connection, work.now, name, "user_created", name, f"respondent, from {person.iss}")
    return user
