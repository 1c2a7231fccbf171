"""What a change to a record puts in the outbox. `records` calls this, so that no road to a change can forget to."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from formtalk.forms.definition import Form, Values
from formtalk.forms.parts import Alert
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.versions.scopes import scope_in
from formtalk.store.building import form_versions
from formtalk.store.delivery import digests, outbox, webhooks
from formtalk.store.delivery.webhooks import Event

if TYPE_CHECKING:
    from formtalk.store.desk.records import Record, Version


def created(connection: Connection, made: Sequence[tuple["Record", "Version"]], today: Form) -> None:
    listeners = webhooks.listening(connection, made[0][0].form_id, "record.created")
    for record, version in made:
        _post(connection, listeners, record, "record.created", version.created_at)
        told = [alert for alert in today.alerts if _holds(alert, today, version.form, record.values, version)]
        _alert(connection, told, today, record, "record.created")


def updated(connection: Connection, before: "Record", record: "Record", version: "Version", today: Form) -> None:
    """An alert goes out only if this version is what makes its rule hold."""
    listeners = webhooks.listening(connection, record.form_id, "record.updated")
    _post(connection, listeners, record, "record.updated", version.created_at)
    earlier = form_versions.get(connection, before.form_version_id)
    told = [
        alert
        for alert in today.alerts
        if _holds(alert, today, version.form, record.values, version)
        and not _holds(alert, today, earlier, before.values, version)
    ]
    _alert(connection, told, today, record, "record.updated")


def status_changed(connection: Connection, before: "Record", record: "Record", now: datetime) -> None:
    listeners = webhooks.listening(connection, record.form_id, "record.status_changed")
    _post(connection, listeners, record, "record.status_changed", now, previous_status=before.status)


def in_utc(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _post(
    connection: Connection, listeners: list[int], record: "Record", event: Event, now: datetime, **more: str
) -> None:
    if listeners:
        data = {"id": record.reference, "form": record.form_id, "version": record.version, "status": record.status}
        data |= {**more, "created_at": in_utc(record.created_at), "updated_at": in_utc(record.updated_at)}
        outbox.add(connection, listeners, record.id, event, {**data, "values": record.values}, now)


def _alert(connection: Connection, alerts: list[Alert], form: Form, record: "Record", event: Event) -> None:
    """Each address hears once, with the answers of every alert that names it."""
    alerts = [alert for alert in alerts if not alert.digest]
    data = {"id": record.reference, "title": form.title, "version": record.version}
    for key, address in {address.lower(): address for alert in alerts for address in alert.to}.items():
        names = [name for alert in alerts if key in map(str.lower, alert.to) for name in alert.include]
        outbox.add(connection, [address], record.id, event, data | {"include": names}, record.updated_at)
    digests.queue(connection, form, record.updated_at)


def _holds(alert: Alert, today: Form, saved_under: Form, values: Values, saving: "Version") -> bool:
    return alert.when is None or parse_rule(alert.when).holds(scope_in(today, saved_under, values, saving.day))
