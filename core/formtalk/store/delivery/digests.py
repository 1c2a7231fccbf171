"""Digests. The first change in a period queues one for the period's end, so nothing has to watch the clock."""

import hashlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, exists, func, select

from formtalk.forms.alerts.periods import Period, period_around
from formtalk.forms.definition import Form
from formtalk.store.delivery import outbox
from formtalk.store.tables import record_versions, records

EVENT = "form.digest"
_SETTLING = timedelta(minutes=1)
"""For a save that began just before the end to be committed."""


def queue(connection: Connection, form: Form, now: datetime) -> None:
    """It holds nothing of any record: what happened is read when it is sent."""
    for alert in (one for one in form.alerts if one.digest):
        period = period_around(now, alert)
        data = {"form": form.id, "digest": alert.digest, "from": period.start.isoformat(), "to": period.end.isoformat()}
        for address in alert.to:
            name = hashlib.sha256(f"{form.id} {address.lower()} {period.start} {period.end}".encode()).hexdigest()[:32]
            outbox.add_once(connection, name, address, None, EVENT, data, now, due_at=period.end + _SETTLING)


def period_of(delivery: outbox.Delivery) -> Period:
    return Period(*(datetime.fromisoformat(delivery.data[key]) for key in ("from", "to")))


def is_gathering(delivery: outbox.Delivery, now: datetime) -> bool:
    return delivery.event == EVENT and now < period_of(delivery).end


def saved_in(connection: Connection, form_id: str, period: Period) -> Iterator[Row[Any]]:
    """The records outside the bin that were made or changed, oldest first. An import alone is not news."""
    versions = record_versions.c
    is_news = exists().where(
        versions.record_id == records.c.id,
        versions.created_at >= period.start,
        versions.created_at < period.end,
        versions.draft_id.is_not(None) | (versions.number > 1),
    )
    query = select(records).filter_by(form_id=form_id, deleted_at=None)
    query = query.where(records.c.updated_at >= period.start, is_news).order_by("id")
    yield from connection.execute(query)


def waiting_for_review(connection: Connection, form_id: str) -> int:
    query = select(func.count()).select_from(records).filter_by(form_id=form_id, deleted_at=None, status="submitted")
    return connection.execute(query).scalar_one()
