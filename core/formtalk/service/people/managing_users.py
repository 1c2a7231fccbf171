"""What an admin does to other people's accounts."""

from collections.abc import Sequence
from dataclasses import replace

from formtalk.errors import BadInput, NotAllowed, NotFound
from formtalk.forms.alerts.recipients import is_mailbox
from formtalk.service.access import UseCases, Work
from formtalk.service.following import handing
from formtalk.service.form_titles import titles_of_forms
from formtalk.service.people import credentials
from formtalk.store.people import tokens, users
from formtalk.store.people.users import ROLES, Role, User
from formtalk.text import listing, quoted


class People(UseCases):
    def everyone(self) -> list[User]:
        with self._admin(self._reading()) as work:
            return users.find(work.connection)

    def named(self, username: str) -> User:
        with self._admin(self._reading()) as work:
            return _named(work, username)

    def token_count(self, username: str) -> int:
        with self._admin(self._reading()) as work:
            return len(tokens.of_user(work.connection, _named(work, username).id))

    def form_titles(self) -> dict[str, str]:
        """By id, the forms that a reviewer can be given."""
        with self._admin(self._reading()) as work:
            return titles_of_forms(work, self.site.catalog)

    def add(self, username: str, password: str, role: Role = "respondent", forms: Sequence[str] = ()) -> User:
        password_hash = self._hashed(password)
        with self._writing() as work:
            _take_turn(work)
            name, review_forms = credentials.valid_username(username), self._review_forms(work, role, forms)
            if users.one(work.connection, username=name):
                raise BadInput(f"There is already a user called {quoted(name)}.")
            user = users.create(work.connection, name, password_hash, role, work.now)
            users.change(work.connection, user.id, review_forms=review_forms)
            added = _named(work, name)
            work.audit("user_created", name, added.role_in_words)
            return added

    def set_role(self, username: str, role: Role, forms: Sequence[str] = ()) -> User:
        """A lower role also signs the user out everywhere."""
        with self._writing() as work:
            admins = _take_turn(work)
            user, review_forms = _named(work, username), self._review_forms(work, role, forms)
            if role != "admin":
                _keep_an_admin(admins, user)
            if (changed := replace(user, role=role, review_forms=review_forms)) != user:
                work.audit("role_changed", user.username, f"{user.role_in_words} → {changed.role_in_words}")
                users.change(work.connection, user.id, role=role, review_forms=review_forms)
                handing.release(work, changed)
            if ROLES.index(role) < ROLES.index(user.role):
                self._sign_out(work, user)
            return _named(work, username)

    def set_email(self, username: str, email: str) -> User:
        """Where they are told of records that are assigned to them. An empty one takes it away."""
        with self._admin(self._writing()) as work:
            user, email = _named(work, username), email.strip()
            if email and not is_mailbox(email):
                raise BadInput("Give an email address alone, such as ada@example.org.")
            if email != (user.email or ""):
                work.audit("email_changed", user.username)
                users.change(work.connection, user.id, email=email or None)
            return _named(work, username)

    def disable(self, username: str) -> None:
        """Their sign-ins end for good: enabling the account does not bring an old cookie back."""
        with self._writing() as work:
            admins = _take_turn(work)
            user = _named(work, username)
            _keep_an_admin(admins, user)
            if not user.disabled:
                work.audit("user_disabled", user.username)
                users.change(work.connection, user.id, disabled=True)
                handing.release(work, replace(user, disabled=True))
                self._sign_out(work, user)

    def enable(self, username: str) -> None:
        with self._writing() as work:
            _take_turn(work)
            user = _named(work, username)
            if user.disabled:
                work.audit("user_enabled", user.username)
                users.change(work.connection, user.id, disabled=False, **users.UNLOCKED)

    def reset_password(self, username: str, password: str, *, revoke_tokens: bool = False) -> None:
        """Also lifts a lockout, and signs the user out everywhere. Their tokens work on unless revoked."""
        password_hash = self._hashed(password)
        with self._writing() as work:
            _take_turn(work)
            user = _named(work, username)
            work.audit("password_reset", user.username)
            users.change(work.connection, user.id, password_hash=password_hash, **users.UNLOCKED)
            self._sign_out(work, user)
            for token in tokens.of_user(work.connection, user.id) if revoke_tokens else ():
                tokens.remove(work.connection, token.id)
                work.audit("token_revoked", user.username, token.id)

    def _sign_out(self, work: Work, user: User) -> None:
        """After a change to their row, and by the clock as it is then: a sign-in may have held the row meanwhile."""
        users.change(work.connection, user.id, valid_after=self.site.now())

    def _hashed(self, password: str) -> str:
        """Hashing is slow, so it is done for admins only and outside the write lock."""
        self._require_admin()
        return credentials.hashed(password)

    def _review_forms(self, work: Work, role: Role, forms: Sequence[str]) -> tuple[str, ...]:
        if role not in ROLES:
            raise BadInput(f"A role is {listing(ROLES, 'or')}.")
        if role != "reviewer" and forms:
            raise BadInput("Only a reviewer is given forms.")
        known = titles_of_forms(work, self.site.catalog)
        unknown = [form_id for form_id in forms if form_id not in known]
        if unknown or (role == "reviewer" and not forms):
            trouble = f"There is no form called {quoted(unknown[0])}." if unknown else "A reviewer needs a form."
            raise BadInput(f"{trouble} The forms are: {listing(known, most=30) or 'none'}.")
        return tuple(sorted(set(forms)))


def _take_turn(work: Work) -> list[User]:
    """Lock the active admins before reading the actor's rights, so that two admins cannot remove each other."""
    admins = users.find(work.connection, role="admin", disabled=False, lock=True)
    work.require_admin()
    return admins


def _keep_an_admin(admins: Sequence[User], leaving: User) -> None:
    if [admin.id for admin in admins] == [leaving.id]:
        raise NotAllowed(f"{leaving.username} is the last active admin. Make someone else an admin first.")


def _named(work: Work, username: str) -> User:
    if (user := users.one(work.connection, username=credentials.folded(username))) is None:
        raise NotFound(f"There is no user called {quoted(username)}.")
    return user
