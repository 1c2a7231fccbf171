"""What `to` may name: an email address, or a channel that an admin keeps under a name."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

CHANNEL = "channel:"
"""Not `#`, after which YAML would silently drop the rest of the line."""
CHANNEL_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_MAILBOX = re.compile(r"[\w'+=&%-]+(\.[\w'+=&%-]+)*@[\w-]+(\.[\w-]+)+", re.ASCII)


def is_mailbox(text: str) -> bool:
    return len(text) <= 254 and bool(_MAILBOX.fullmatch(text))


def channel_of(recipient: str | None) -> str | None:
    return recipient.removeprefix(CHANNEL) if recipient and recipient.startswith(CHANNEL) else None


def _checked(given: str) -> str:
    text = given.strip()
    if (name := channel_of(text.lower())) and CHANNEL_NAME.fullmatch(name.strip()):
        return CHANNEL + name.strip()
    if is_mailbox(text):
        return text
    if "://" in text:
        raise ValueError("must not be a channel's address, which is a secret; name the channel, as in channel:safety")
    raise ValueError(
        "must be an email address alone, such as safety@example.org, or a channel's name, such as channel:safety"
    )


def _listed(given: Any) -> Any:
    """In a list, YAML reads `channel: safety`, with its space, as a mapping."""
    if isinstance(given, str):
        return re.findall(rf"(?i:{CHANNEL} *)?[^\s,;]+", given)
    if isinstance(given, list | dict):
        return [
            f"{CHANNEL}{one['channel']}" if isinstance(one, dict) and list(one) == ["channel"] else one
            for one in (given if isinstance(given, list) else [given])
        ]
    return given


Recipients = Annotated[tuple[Annotated[str, AfterValidator(_checked)], ...], BeforeValidator(_listed)]
