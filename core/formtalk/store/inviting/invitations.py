"""One invited person each. How far they have got is read from their draft, so it can never disagree with it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, case, delete, exists, func, insert, or_, select, update

from formtalk.forms.definition import Values
from formtalk.store.capture.drafts import discard_all
from formtalk.store.delivery.outbox_bell import announce
from formtalk.store.tables import (
    access_keys,
    deliveries,
    delivery_attempts,
    drafts,
    invitation_lists,
    invitations,
    messages,
    records,
)

Progress = Literal["invited", "started", "finished"]
Stopper = Literal["invitee", "admin"]

# Opening the link makes a draft, and a mail scanner does that too. Only a person answers.
_HAS_ANSWERED = or_(
    drafts.c.state["revision"].as_integer() > 0,
    exists().where(messages.c.draft_id == drafts.c.id, messages.c.role == "person"),
)
_PROGRESS = case((drafts.c.stage == "saved", "finished"), (_HAS_ANSWERED, "started"), else_="invited")
_JOINED = invitations.outerjoin(drafts).outerjoin(records)
_ROWS = select(invitations, _PROGRESS, records.c.reference).select_from(_JOINED)
_UNFINISHED = drafts.c.stage.is_distinct_from("saved")
_ADDRESS = func.lower(invitations.c.address)
_WAITING_MAIL = exists().where(deliveries.c.invitation_id == invitations.c.id, deliveries.c.state == "waiting")


@dataclass(frozen=True)
class Invitation:
    id: str
    list_id: int
    row: int
    cells: list[str | int | float] = field(repr=False)
    """Their row of the file, to be given back beside their link."""
    fingerprint: str
    address: str | None = field(repr=False)
    language: str | None
    known: Values = field(repr=False)
    draft_id: str | None
    mails: int
    """How many the mail server has taken."""
    mailed_at: datetime | None
    stopped_by: Stopper | None
    progress: Progress
    reference: str | None


@dataclass(frozen=True)
class PendingMail:
    """A person's latest mail, where it has not gone out."""

    failed: bool
    trouble: str | None


def add(connection: Connection, rows: Sequence[dict[str, Any]]) -> None:
    connection.execute(insert(invitations), [{**row, "mails": 0} for row in rows])


def get(connection: Connection, invitation_id: str, *, lock: bool = False) -> Invitation | None:
    if lock:  # first and alone, so that the draft is read as the last holder of the lock left it
        connection.execute(select(invitations.c.id).filter_by(id=invitation_id).with_for_update(key_share=True))
    row = connection.execute(_ROWS.where(invitations.c.id == invitation_id)).first()
    return Invitation(*row) if row else None


def leads_to(connection: Connection, draft_id: str) -> bool:
    return connection.scalar(select(invitations.c.id).filter_by(draft_id=draft_id)) is not None


def of_list(connection: Connection, list_id: int) -> list[Invitation]:
    rows = connection.execute(_ROWS.where(invitations.c.list_id == list_id).order_by(invitations.c.row))
    return [Invitation(*row) for row in rows]


def counts(connection: Connection) -> Counter[tuple[int, Progress]]:
    """By list."""
    each = select(invitations.c.list_id, _PROGRESS.label("progress")).select_from(_JOINED).subquery()
    found = connection.execute(select(each, func.count()).group_by(*each.c))
    return Counter({(list_id, progress): number for list_id, progress, number in found})


def unexpired(connection: Connection, form_id: str, now: datetime) -> list[Invitation]:
    """The form's that have an address, the oldest list first."""
    working = _ROWS.where(_to_form(form_id, invitation_lists.c.expires_at > now), invitations.c.address.is_not(None))
    return [Invitation(*row) for row in connection.execute(working.order_by(invitations.c.list_id))]


def to_mail(
    connection: Connection,
    list_id: int,
    *,
    only: str | None = None,
    unmailed: bool = False,
    not_since: datetime | None = None,
) -> Sequence[tuple[str, str, int]]:
    """The id, address and number of mails of those who may be written to and have no mail on its way."""
    columns = invitations.c
    query = select(columns.id, columns.address, columns.mails).select_from(_JOINED).order_by(columns.row)
    query = query.where(columns.list_id == list_id, _UNFINISHED, ~_WAITING_MAIL)
    query = query.where(columns.address.is_not(None), columns.stopped_by.is_(None))
    query = query.where(columns.id == only) if only else query
    query = query.where(columns.mails == 0) if unmailed else query
    query = query.where(or_(columns.mailed_at.is_(None), columns.mailed_at < not_since)) if not_since else query
    return connection.execute(query).all()


def stopped_addresses(connection: Connection, form_id: str) -> set[str]:
    """In lower case, of those who have asked for no more mail about the form."""
    return set(connection.scalars(select(_ADDRESS).where(_to_form(form_id), invitations.c.stopped_by == "invitee")))


def with_address(connection: Connection, form_id: str, address: str) -> Sequence[str]:
    """The ids of the form's invitations that go there."""
    theirs = select(invitations.c.id).where(_to_form(form_id), func.lower(invitations.c.address) == address.lower())
    return connection.scalars(theirs.order_by(invitations.c.id)).all()


def _to_form(form_id: str, *of_list: ColumnElement[bool]) -> ColumnElement[bool]:
    return invitations.c.list_id.in_(select(invitation_lists.c.id).filter_by(form_id=form_id).where(*of_list))


def pending_mails(connection: Connection, list_id: int) -> dict[str, PendingMail]:
    attempts = select(delivery_attempts.c.outcome).where(delivery_attempts.c.delivery_id == deliveries.c.id)
    outcome = attempts.order_by(delivery_attempts.c.id.desc()).limit(1).scalar_subquery()
    query = select(deliveries.c.invitation_id, deliveries.c.state, outcome).join(invitations)
    rows = connection.execute(query.where(invitations.c.list_id == list_id).order_by(deliveries.c.created_at))
    latest = {invitation_id: (state, trouble) for invitation_id, state, trouble in rows}
    return {one: PendingMail(state == "failed", why) for one, (state, why) in latest.items() if state != "delivered"}


def change(connection: Connection, invitation_id: str, **columns: object) -> None:
    connection.execute(update(invitations).filter_by(id=invitation_id).values(columns))


def note_mailed(connection: Connection, invitation_id: str, now: datetime) -> None:
    change(connection, invitation_id, mails=invitations.c.mails + 1, mailed_at=now)


def drop_waiting_mails(connection: Connection, **whose: object) -> int:
    """Of the invitations with these values. One that is being sent just now may still arrive."""
    theirs = deliveries.c.invitation_id.in_(select(invitations.c.id).filter_by(**whose))
    announce(connection)
    return connection.execute(delete(deliveries).where(theirs, deliveries.c.state == "waiting")).rowcount


def move_expiry(connection: Connection, list_id: int, expires_at: datetime) -> None:
    """Of the keys to their drafts, for whoever has one open."""
    theirs = access_keys.c.draft_id.in_(select(invitations.c.draft_id).filter_by(list_id=list_id))
    connection.execute(update(access_keys).where(theirs).values(expires_at=expires_at))


def remove(connection: Connection, **whose: object) -> None:
    """The invitations with these values, with their mails and their unsaved drafts. Records stay."""
    _remove(connection, *(invitations.c[name] == value for name, value in whose.items()))


def remove_behind(connection: Connection, record_ids: Sequence[int]) -> None:
    """Those that made these records, and the same rows of the form's earlier lists, if they were left unanswered."""
    made = select(invitations.c.id, invitations.c.list_id, invitations.c.fingerprint, drafts.c.form_id).join(drafts)
    for one in connection.execute(made.where(drafts.c.record_id.in_(record_ids))).all():
        earlier = _to_form(one.form_id, invitation_lists.c.id < one.list_id) & invitations.c.address.is_not(None)
        lapsed = select(invitations.c.id).select_from(_JOINED).filter(invitations.c.fingerprint == one.fingerprint)
        _remove(connection, invitations.c.id.in_([one.id, *connection.scalars(lapsed.where(earlier, _UNFINISHED))]))


def _remove(connection: Connection, *conditions: ColumnElement[bool]) -> None:
    gone = delete(invitations).where(*conditions).returning(invitations.c.draft_id)
    discard_all(connection, [one for one in connection.scalars(gone).all() if one])
    announce(connection)
