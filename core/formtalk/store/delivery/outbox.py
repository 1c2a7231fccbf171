"""Deliveries: what is still to be sent, who is sending it, and how each attempt went."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Final, Literal

from sqlalchemy import ColumnElement, Connection, case, delete, func, insert, or_, select, update

from formtalk.forms.alerts.recipients import CHANNEL
from formtalk.store.database import upsert
from formtalk.store.delivery.outbox_bell import announce
from formtalk.store.inviting import lists
from formtalk.store.tables import channels, deliveries, delivery_attempts, records, webhooks

State = Literal["waiting", "delivered", "failed"]

INVITATIONS: Final = "invitations"
TEST_EVENT = "webhook.test"
Lane = int | str | None
"""A webhook's id, `channel:NAME`, INVITATIONS, or None for other mail. Lanes are sent side by side, so that a slow or
a long one holds up no other."""

_TO_A_CHANNEL = func.coalesce(deliveries.c.recipient, "").startswith(CHANNEL)
_FINISHED = deliveries.c.state != "waiting"
_ITS_ATTEMPTS = delivery_attempts.c.delivery_id == deliveries.c.id
_LAST_TRIED = func.coalesce(
    select(func.max(delivery_attempts.c.at)).where(_ITS_ATTEMPTS).scalar_subquery(), deliveries.c.created_at
)


@dataclass(frozen=True)
class Delivery:
    id: str
    webhook_id: int | None
    recipient: str | None
    record_id: int | None
    event: str
    data: dict[str, Any] = field(repr=False)
    state: State
    tries: int
    """Since it was queued or resent."""
    due_at: datetime | None
    """While it is being sent, this is when the lease runs out."""
    lease: str | None
    created_at: datetime
    invitation_id: str | None = None


@dataclass(frozen=True)
class Attempt:
    at: datetime
    delivered: bool
    outcome: str
    """In our own words: what a receiver says may repeat the answers."""


@dataclass(frozen=True)
class Logged:
    delivery: Delivery
    reference: str | None
    attempts: list[Attempt]


@dataclass(frozen=True)
class Filter:
    lanes: tuple[Lane, ...] = ()
    state: State | None = None


def add(
    connection: Connection, to: Sequence[int | str], record_id: int | None, event: str, data: object, now: datetime
) -> None:
    """One delivery for each webhook's id, email address or channel."""
    shared = {"record_id": record_id, "event": event, "data": data, "state": "waiting", "tries": 0}
    shared |= {"due_at": now, "created_at": now}
    for one in to:
        target = {"webhook_id" if isinstance(one, int) else "recipient": one}
        connection.execute(insert(deliveries), {"id": f"msg_{secrets.token_hex(16)}", **shared, **target})
        announce(connection)


def add_once(
    connection: Connection,
    name: str,
    address: str,
    record_id: int | None,
    event: str,
    data: object,
    now: datetime,
    due_at: datetime | None = None,
) -> None:
    """An alert, unless there has been one of that name."""
    row = {"id": f"msg_{name}", "recipient": address, "record_id": record_id, "event": event, "data": data}
    row |= {"state": "waiting", "tries": 0, "due_at": due_at or now, "created_at": now}
    connection.execute(upsert(connection, deliveries).values(row).on_conflict_do_nothing())
    announce(connection)


def give_to_record(connection: Connection, names: Sequence[str], record_id: int) -> None:
    named = deliveries.c.id.in_([f"msg_{name}" for name in names])
    connection.execute(update(deliveries).where(named).values(record_id=record_id))


def add_invitations(connection: Connection, mails: Sequence[tuple[str, str, str]], now: datetime) -> None:
    """Each is an invitation's id, its address and the event."""
    shared = {"data": {}, "state": "waiting", "tries": 0, "due_at": now, "created_at": now}
    rows = [
        {"id": f"msg_{secrets.token_hex(16)}", "invitation_id": one, "recipient": address, "event": event, **shared}
        for one, address, event in mails
    ]
    if rows:
        connection.execute(insert(deliveries), rows)
        announce(connection)


def drop(connection: Connection, delivery: Delivery) -> None:
    connection.execute(delete(deliveries).filter_by(id=delivery.id))
    announce(connection)


def next_due(connection: Connection, *, with_mail: bool) -> dict[Lane, datetime | None]:
    """For each lane that is not paused, when it next has something to send."""
    soonest = select(func.min(deliveries.c.due_at))
    its = soonest.where(deliveries.c.webhook_id == webhooks.c.id).scalar_subquery()
    hooks = connection.execute(select(webhooks.c.id, its, webhooks.c.quiet_until).where(~webhooks.c.paused))
    lanes: dict[Lane, datetime | None] = {lane: due and max(due, quiet or due) for lane, due, quiet in hooks}
    named = (CHANNEL + channels.c.name).label("lane")
    unsent = soonest.where(deliveries.c.webhook_id.is_(None), deliveries.c.due_at.is_not(None))
    posts = connection.execute(select(named, unsent.where(deliveries.c.recipient == named).scalar_subquery()))
    lanes |= {row[0]: row[1] for row in posts}
    if with_mail:
        lanes[None] = connection.scalar(soonest.where(_in_lane(None)))
        inviting = (connection.scalar(soonest.where(_in_lane(INVITATIONS))), lists.next_reminder(connection))
        lanes[INVITATIONS] = min(filter(None, inviting), default=None)
    return lanes


def take(connection: Connection, lane: Lane, now: datetime, until: datetime) -> Delivery | None:
    """The lane's longest due delivery. Nobody else can take it before `until`."""
    due = select(deliveries.c.id).where(_in_lane(lane), deliveries.c.due_at <= now).order_by("due_at").limit(1)
    if (found := connection.scalar(due.with_for_update(skip_locked=True))) is None:
        return None
    leased = {"due_at": until, "lease": secrets.token_hex(16), "tries": deliveries.c.tries + 1}
    taken = update(deliveries).filter_by(id=found).values(leased).returning(deliveries)
    return Delivery(**connection.execute(taken).one()._asdict())


def settle(connection: Connection, delivery: Delivery, attempt: Attempt, retry_at: datetime | None) -> None:
    """Nothing happens if the delivery has been erased meanwhile, or another sender has taken it over."""
    state = "delivered" if attempt.delivered else "waiting" if retry_at else "failed"
    mine = update(deliveries).filter_by(id=delivery.id, lease=delivery.lease)
    if connection.execute(mine.values(state=state, due_at=retry_at, lease=None)).rowcount:
        connection.execute(insert(delivery_attempts), {"delivery_id": delivery.id, **vars(attempt)})
        announce(connection)


def hold_back(connection: Connection, lane: Lane, until: datetime) -> None:
    """What is waiting in the lane is not due before then."""
    sooner = update(deliveries).where(_in_lane(lane), deliveries.c.lease.is_(None), deliveries.c.due_at < until)
    connection.execute(sooner.values(due_at=until))


def start_over(connection: Connection, now: datetime, *lanes: Lane, **columns: object) -> int:
    """Make the deliveries with these values due at once, but for any that is being sent, and count them."""
    free = or_(deliveries.c.lease.is_(None), deliveries.c.due_at <= now)
    chosen = update(deliveries).filter_by(**columns).where(free, *map(_in_lane, lanes))
    announce(connection)
    return connection.execute(chosen.values(state="waiting", tries=0, due_at=now, lease=None)).rowcount


def forget(connection: Connection, before: datetime) -> None:
    """Remove the finished deliveries that have not been tried since."""
    connection.execute(delete(deliveries).where(_FINISHED, before >= _LAST_TRIED))


def longest_finished(connection: Connection) -> datetime | None:
    """When the delivery that is next to be forgotten was last tried."""
    return connection.execute(select(func.min(_LAST_TRIED)).select_from(deliveries).where(_FINISHED)).scalar()


def get(connection: Connection, delivery_id: str) -> Delivery | None:
    row = connection.execute(select(deliveries).filter_by(id=delivery_id)).first()
    return Delivery(*row) if row else None


def count(connection: Connection, wanted: Filter) -> int:
    return connection.execute(select(func.count()).select_from(deliveries).where(*_conditions(wanted))).scalar_one()


def counts(connection: Connection) -> dict[tuple[Lane, State], int]:
    its_channel = case((_TO_A_CHANNEL, deliveries.c.recipient)).label("channel")
    rows = select(deliveries.c.webhook_id, its_channel, deliveries.c.state).where(~_in_lane(INVITATIONS)).subquery()
    found = connection.execute(select(rows, func.count()).group_by(*rows.c))
    return {(webhook_id or channel, state): number for webhook_id, channel, state, number in found}


def latest_mail_attempt(connection: Connection) -> Attempt | None:
    columns = delivery_attempts.c
    query = select(columns.at, columns.delivered, columns.outcome).join(deliveries)
    query = query.where(deliveries.c.webhook_id.is_(None), ~_TO_A_CHANNEL).order_by(columns.id.desc()).limit(1)
    row = connection.execute(query).first()
    return Attempt(*row) if row else None


def newest(connection: Connection, wanted: Filter, most: int, skip: int = 0) -> list[Logged]:
    query = select(deliveries, records.c.reference).outerjoin(records).where(*_conditions(wanted))
    rows = connection.execute(query.order_by(deliveries.c.created_at.desc(), deliveries.c.id).limit(most).offset(skip))
    found = {row.id: Logged(Delivery(*row[:-1]), row.reference, []) for row in rows}
    attempts = select(delivery_attempts).where(delivery_attempts.c.delivery_id.in_(list(found))).order_by("id")
    for row in connection.execute(attempts):
        found[row.delivery_id].attempts.append(Attempt(row.at, row.delivered, row.outcome))
    return list(found.values())


def _in_lane(lane: Lane) -> ColumnElement[bool]:
    if lane == INVITATIONS:
        return deliveries.c.webhook_id.is_(None) & deliveries.c.invitation_id.is_not(None)
    if isinstance(lane, str):
        return deliveries.c.webhook_id.is_(None) & (deliveries.c.recipient == lane)
    return (deliveries.c.webhook_id == lane) & deliveries.c.invitation_id.is_(None) & ~_TO_A_CHANNEL


def _conditions(wanted: Filter) -> list[ColumnElement[bool]]:
    conditions = [or_(*map(_in_lane, wanted.lanes))] if wanted.lanes else []
    return [*conditions, deliveries.c.state == wanted.state] if wanted.state else conditions
