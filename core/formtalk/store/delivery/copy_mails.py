"""The mails that bring a respondent their copy. Each is a row of the outbox, which is also all that its link opens."""

import hmac
import secrets
from datetime import datetime

from sqlalchemy import Connection, select

from formtalk.store import site_secrets
from formtalk.store.delivery import outbox
from formtalk.store.delivery.outbox import Delivery
from formtalk.store.tables import deliveries, drafts, invitations

ATTACHED, LINKED = "copy.attached", "copy.linked"
EVENT_WORDS = {ATTACHED: "Copy", LINKED: "Link to a copy"}
_SECRET = "copy_key"
_PREFIX = "msg_"
_ID_CHARACTERS = 32


def take_turn(connection: Connection) -> None:
    """Until the transaction ends nobody else queues one, so two cannot both take the last that a limit allows."""
    site_secrets.settle(connection, _SECRET, secrets.token_hex(32))


def since(connection: Connection, moment: datetime) -> list[Delivery]:
    query = select(deliveries).where(deliveries.c.event.in_(EVENT_WORDS), deliveries.c.created_at > moment)
    return [Delivery(**row._asdict()) for row in connection.execute(query)]


def invited_address(connection: Connection, record_id: int) -> str | None:
    query = select(invitations.c.address).join_from(invitations, drafts, invitations.c.draft_id == drafts.c.id)
    return connection.execute(query.where(drafts.c.record_id == record_id)).scalar()


def key_for(connection: Connection, delivery_id: str) -> str:
    """It is not stored. A delivery's id alone is no secret, since the log shows it."""
    secret = site_secrets.get(connection, _SECRET) or secrets.token_hex(32)
    return (
        delivery_id.removeprefix(_PREFIX) + hmac.new(secret.encode(), delivery_id.encode(), "sha256").hexdigest()[:32]
    )


def behind(connection: Connection, key: str) -> Delivery | None:
    claimed = _PREFIX + key[:_ID_CHARACTERS]
    is_right = key.isascii() and hmac.compare_digest(key, key_for(connection, claimed))
    return outbox.get(connection, claimed) if is_right else None
