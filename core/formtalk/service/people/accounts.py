"""A person's own account: the first admin, signing in and out, and changing a password."""

import hmac
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache

from formtalk.errors import BadInput, BadSettings, NotAllowed
from formtalk.languages.catalogue import _
from formtalk.service.access import SignIn, UseCases, Work, new_key
from formtalk.service.people import credentials
from formtalk.store import site_secrets
from formtalk.store.people import audit, users
from formtalk.store.people.users import User

_TRIES = 5
_LOCKOUT = timedelta(minutes=15)
_SETUP_CODE = "setup_code"

Verifier = Callable[[str, str, str], bool]
"""Given a username, a password and the stored hash."""


class Accounts(UseCases):
    def me(self) -> User | None:
        with self._glancing() as work:
            return work.user

    def needs_first_admin(self) -> bool:
        with self._reading() as work:
            return users.one(work.connection, role="admin") is None

    def prepare_first_admin(self) -> str | None:
        """Make the first admin from the settings, or give the one-time code that makes one. None once there is one."""
        settings = self.site.settings
        with self._admin(self._writing()) as work:
            code = self._setup_code(work)
            if code and settings.admin_password:
                try:
                    self._make_first_admin(work, settings.admin_username, settings.admin_password.get_secret_value())
                except BadInput as error:
                    raise BadSettings(f"FORMTALK_ADMIN_USERNAME or FORMTALK_ADMIN_PASSWORD: {error}") from None
                return None
            return code

    def claim_first_admin(self, code: str, username: str, password: str) -> None:
        with self._writing() as work:
            expected = self._setup_code(work)
            if expected is None:
                raise NotAllowed("There is an admin already. Sign in instead.")
            if not hmac.compare_digest(_bare(code), _bare(expected)):
                raise NotAllowed(_("That isn't the setup code. It is printed in the server's console."))
            self._make_first_admin(work, username, password)

    def cookie_key(self) -> str:
        with self._admin(self._writing()) as work:
            return site_secrets.settle(work.connection, "cookie_key", secrets.token_hex(32))

    def sign_in(self, username: str, password: str, verify: Verifier = credentials.matches) -> SignIn:
        user = self._count_attempt(credentials.folded(username))
        # An unknown name costs a hash too, so that timing does not tell which names exist.
        right = verify(user.username if user else "nobody", password, user.password_hash if user else _decoy_hash())
        with self._writing() as work:
            # Read again, or a reset made while the hash was checked would let the old password in.
            checked, user = user, user and users.one(work.connection, id=user.id, lock=True)
            right = bool(right and checked and user and checked.password_hash == user.password_hash)
            if user and right and not user.disabled:
                users.change(work.connection, user.id, **users.UNLOCKED)
                audit.add(work.connection, work.now, user.username, "sign_in", user.username, "")
                return SignIn(user.id, work.now)
            if user:  # an unknown name is not logged: it is often a password typed in the wrong box
                state = user.state(work.now)
                work.audit("sign_in_failed", user.username, "" if state == "active" else f"the account is {state}")
        wrong = _("That username and password don't match an account.")
        raise NotAllowed(_("That account is disabled. Ask an admin.") if user and right else wrong)

    def sign_in_of(self, username: str, at: datetime) -> SignIn | None:
        """For a door that has proof of its own: a cookie that it signed, or the operator's word."""
        with self._admin(self._glancing()) as work:
            user = users.one(work.connection, username=credentials.folded(username), disabled=False)
            return SignIn(user.id, at) if user else None

    def sign_out(self) -> None:
        """On every device, since a copied cookie cannot be told from the original."""
        with self._writing() as work:
            if work.user:
                work.audit("sign_out", work.user.username)
                users.change(work.connection, work.user.id, valid_after=work.now)

    def change_password(self, current: str, new: str) -> SignIn:
        """Ends every other sign-in, and returns the one that carries on."""
        with self._reading() as work:
            user = work.require_user()
        password_hash = credentials.hashed(new)
        self._count_attempt(user.username)
        if not credentials.matches(user.username, current, user.password_hash):
            raise NotAllowed(_("That isn't your current password."))
        with self._writing() as work:
            users.one(work.connection, id=user.id, lock=True)  # so that an admin's reset is seen, not overwritten
            work.require_user()
            work.audit("password_changed", user.username)
            users.change(work.connection, user.id, password_hash=password_hash, valid_after=work.now, **users.UNLOCKED)
            return SignIn(user.id, work.now)

    def _count_attempt(self, username: str) -> User | None:
        """Counted before the password is checked, so that guesses made side by side cannot pass the limit."""
        with self._writing() as work:
            user = users.one(work.connection, username=username, lock=True)
            if user is None:
                return None
            if user.locked_until and user.locked_until > work.now:
                minutes = (user.locked_until - work.now) // timedelta(minutes=1) + 1
                raise NotAllowed(
                    _(
                        "Too many wrong passwords. Try again in {minutes} min, or ask an admin for a reset.",
                        minutes=minutes,
                    )
                )
            tries = 1 if user.locked_until else user.failed_sign_ins + 1
            until = work.now + _LOCKOUT if tries >= _TRIES else None
            users.change(work.connection, user.id, failed_sign_ins=tries, locked_until=until)
            return user

    def _setup_code(self, work: Work) -> str | None:
        code = site_secrets.settle(work.connection, _SETUP_CODE, secrets.token_bytes(8).hex("-", 2))
        if users.one(work.connection, role="admin") is None:
            return code
        site_secrets.forget(work.connection, _SETUP_CODE)
        return None

    def _make_first_admin(self, work: Work, username: str, password: str) -> None:
        name = credentials.valid_username(username)
        if users.one(work.connection, username=name):
            raise BadInput("That username is taken.")
        users.create(work.connection, name, credentials.hashed(password), "admin", work.now)
        site_secrets.forget(work.connection, _SETUP_CODE)
        work.audit("user_created", name, "admin")


def _bare(code: str) -> bytes:
    return "".join(filter(str.isalnum, code.lower())).encode()


@cache
def _decoy_hash() -> str:
    return credentials.hashed(new_key())
