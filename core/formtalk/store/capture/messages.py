"""The transcript."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, insert, select, update

from formtalk.dialogue.turn import Usage
from formtalk.drafts.draft import Message
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.round_trips import send_later
from formtalk.store.tables import drafts, messages

HEARD = "\N{MICROPHONE} "
"""What a message starts with if it was written down from a recording, wherever it is shown or kept."""


@dataclass(frozen=True)
class StoredMessage:
    role: Literal["person", "assistant"]
    text: str
    created_at: datetime
    aside: str = ""
    usage: Usage = Usage()  # noqa: RUF009
    waiting: bool = False
    seen_revision: int | None = None
    id: int = 0

    @property
    def message(self) -> Message:
        return Message(
            role=self.role, text=self.text.removeprefix(HEARD), id=self.id, heard=self.text.startswith(HEARD)
        )

    @property
    def is_held(self) -> bool:
        """Of a draft's last message: an earlier release held it with no reply, as it may have been a request."""
        return self.role == "person" and not self.waiting


def add(connection: Connection, stored: StoredDraft, message: StoredMessage) -> None:
    row = {name: getattr(message, name) for name in ("role", "text", "aside", "waiting", "seen_revision", "created_at")}
    usage = message.usage
    row |= {"model_calls": usage.calls, "input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}
    row |= {"model_milliseconds": usage.milliseconds, "model_failure": usage.failure or None}
    row |= {"conversation_id": stored.conversation_id, "draft_id": stored.id}
    send_later(connection, insert(messages).inline(), row)


def next_waiting(connection: Connection, draft_id: str) -> StoredMessage | None:
    row = connection.execute(select(messages).filter_by(draft_id=draft_id, waiting=True).order_by("id")).first()
    return _from_row(row) if row else None


def mark_answered(connection: Connection, message_id: int) -> None:
    send_later(connection, update(messages).filter_by(id=message_id).values(waiting=False))


def latest(connection: Connection, draft_id: str, most: int) -> list[StoredMessage]:
    """The draft's last so many messages, oldest first."""
    query = select(messages).filter_by(draft_id=draft_id).order_by(messages.c.id.desc()).limit(most)
    return [_from_row(row) for row in connection.execute(query)][::-1]


def of_record(connection: Connection, record_id: int) -> dict[str, list[StoredMessage]]:
    """The messages of each draft that was saved to a record, by the draft's id."""
    saved = select(drafts.c.id).filter_by(record_id=record_id, stage="saved")
    transcripts: dict[str, list[StoredMessage]] = {}
    for row in connection.execute(select(messages).where(messages.c.draft_id.in_(saved)).order_by("id")):
        transcripts.setdefault(row.draft_id, []).append(_from_row(row))
    return transcripts


def _from_row(row: Row[Any]) -> StoredMessage:
    usage = Usage(
        calls=row.model_calls,
        input_tokens=row.input_tokens,
        output_tokens=row.output_tokens,
        milliseconds=row.model_milliseconds,
        failure=row.model_failure or "",
    )
    return StoredMessage(row.role, row.text, row.created_at, row.aside, usage, row.waiting, row.seen_revision, row.id)
