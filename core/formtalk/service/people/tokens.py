"""Making, listing and revoking tokens, and finding out whose one is."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from formtalk.errors import BadInput, LimitReached, NotAllowed, NotFound, SignInNeeded, StoreUnavailable
from formtalk.languages.catalogue import N_, _
from formtalk.service.access import SignIn, UseCases, Work
from formtalk.service.people import credentials
from formtalk.service.people.token_holders import Bearer
from formtalk.store.people import tokens, users
from formtalk.store.people.tokens import Scope, Token
from formtalk.store.people.users import User
from formtalk.text import listing, quoted, storable

SCOPES: dict[Scope, str] = {
    "read": N_("Read records and their files"),
    "fill": N_("Start and fill in drafts"),
    "confirm": N_("Save drafts"),
    "export": N_("Export records"),
    "mcp": N_("Let an AI assistant fill in drafts and search records"),
}
NAME_CHARACTERS = 60
TOKENS_A_USER = 50
_USE_NOTED_EVERY = timedelta(minutes=10)


class Tokens(UseCases):
    def create(self, name: str, scopes: Sequence[str], username: str | None = None) -> tuple[Token, str]:
        """The token and its text, which cannot be had again. Only the operator makes one for someone else."""
        with self._writing() as work:
            user = self._user(work, username)
            if len(tokens.of_user(work.connection, user.id)) >= TOKENS_A_USER:
                raise LimitReached(_("A user can have at most {most} tokens. Revoke one first.", most=TOKENS_A_USER))
            token = Token(secrets.token_hex(6), user.id, user.username, _name(name), _scopes(scopes), work.now)
            secret = f"ft_{token.id}_{secrets.token_hex(24)}"
            tokens.create(work.connection, token, secret)
            work.audit("token_created", user.username, f"{token.id}: {', '.join(token.scopes)}")
            return token, secret

    def mine(self) -> list[Token]:
        with self._reading() as work:
            return tokens.of_user(work.connection, work.require_user().id)

    def everyones(self) -> list[Token]:
        with self._admin(self._reading()) as work:
            return tokens.of_user(work.connection, None)

    def revoke(self, token_id: str) -> Token:
        with self._writing() as work:
            token = tokens.by_id(work.connection, storable(token_id).strip().lower())
            if token is None or not (work.is_admin or token.user_id == work.user_id):
                raise NotFound(_("There is no such token, or it isn't yours."))
            tokens.remove(work.connection, token.id)
            work.audit("token_revoked", token.username, token.id)
            return token

    def bearer_of(self, secret: str) -> Bearer:
        """Asked for every request, so that revoking bites at once. A token outlasts its user's signing out."""
        with self._reading() as work:
            token = tokens.by_secret(work.connection, secret.strip())
            user = users.one(work.connection, id=token.user_id) if token else None
        if token is None or user is None or user.disabled:
            raise SignInNeeded("That token is not valid: it is mistyped or revoked, or its user is disabled.")
        if token.last_used_at is None or work.now - token.last_used_at >= _USE_NOTED_EVERY:
            with suppress(StoreUnavailable), self._writing() as noting:
                tokens.note_use(noting.connection, token.id, work.now)
        sign_in = SignIn(user.id, max(work.now, user.valid_after))
        return Bearer(sign_in, paced=True, token_id=token.id, scopes=frozenset(token.scopes))

    def _user(self, work: Work, username: str | None) -> User:
        if isinstance(self.actor, Bearer):
            raise NotAllowed("A token can't make tokens.")
        if username is None:
            return work.require_user()
        if not self.actor.operator:
            raise NotAllowed("Everyone makes their own tokens.")
        user = users.one(work.connection, username=credentials.folded(username))
        if user is None or user.disabled:
            raise NotFound(f"There is no active user called {quoted(username)}.")
        return user


def _name(given: str) -> str:
    name = " ".join(storable(given).split())
    if not name:
        raise BadInput(_("Give the token a name that says what it is for."))
    if len(name) > NAME_CHARACTERS:
        raise LimitReached(_("A token's name can have at most {most} characters.", most=NAME_CHARACTERS))
    return name


def _scopes(given: Sequence[str]) -> tuple[Scope, ...]:
    wanted = {one.strip().lower() for one in given}
    if not wanted or wanted - SCOPES.keys():
        raise BadInput(f"A token needs one or more of these scopes: {listing(SCOPES)}.")
    if "mcp" in wanted and len(wanted) > 1:
        raise BadInput("The scope “mcp” goes with no other: an assistant must not be able to save.")
    return tuple(scope for scope in SCOPES if scope in wanted)
