"""The keys in an invitation's links. None is stored: each is the invitation's id, signed with one secret."""

import hmac
import secrets
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy import Connection

from formtalk.store import site_secrets

Purpose = Literal["invite", "stop"]
"""Also the name of the key's parameter in the address."""

_SECRET = "invitation_key"
_ID_CHARACTERS = 16


def new_id() -> str:
    return secrets.token_hex(_ID_CHARACTERS // 2)


@dataclass(frozen=True)
class Signer:
    secret: str = field(repr=False)

    def key(self, purpose: Purpose, invitation_id: str) -> str:
        """Letters and digits only, so that no mail program cuts the link short."""
        signed = f"{purpose} {invitation_id}".encode(errors="replace")
        return invitation_id + hmac.new(self.secret.encode(), signed, "sha256").hexdigest()[:32]

    def link(self, web_address: str, purpose: Purpose, invitation_id: str) -> str:
        return f"{web_address.rstrip('/')}/?{purpose}={self.key(purpose, invitation_id)}"

    def id_behind(self, purpose: Purpose, key: str) -> str | None:
        claimed = key[:_ID_CHARACTERS]
        return claimed if key.isascii() and hmac.compare_digest(key, self.key(purpose, claimed)) else None


def make_secret(connection: Connection) -> None:
    site_secrets.settle(connection, _SECRET, secrets.token_hex(32))


def signer(connection: Connection) -> Signer:
    """Before anyone has been invited, one that accepts no key."""
    return Signer(site_secrets.get(connection, _SECRET) or secrets.token_hex(32))
