"""An alert's words. Its answers are read as it is sent, so the outbox and its log never hold one.

It may have waited for days, so it carries no answer that today's form would not give its reader.
"""

from collections.abc import Sequence
from datetime import UTC

from sqlalchemy import Connection

from formtalk.drafts.answers import Answers
from formtalk.drafts.carrying import in_names_of
from formtalk.drafts.sheet import Sheet
from formtalk.forms.alerts.included import included
from formtalk.forms.definition import Form
from formtalk.forms.parts import Alert, Urgent
from formtalk.service.capture import urgent_alerts
from formtalk.service.catalog import Catalog
from formtalk.service.delivery.alerts.digest import digest
from formtalk.service.delivery.alerts.message import Message
from formtalk.service.delivery.links import record_link, urgent_link
from formtalk.service.following import handing
from formtalk.service.site import Site
from formtalk.settings import Settings
from formtalk.store.capture import drafts
from formtalk.store.delivery import digests
from formtalk.store.delivery.outbox import TEST_EVENT, Delivery
from formtalk.store.desk import records
from formtalk.text import shortened


def message_of(site: Site, delivery: Delivery, settings: Settings) -> Message | None:
    """None if there is nothing left to tell. With settings from `with_web_address`."""
    if delivery.event == digests.EVENT:
        return digest(site, delivery, settings)
    if delivery.event == TEST_EVENT:
        opening = "An admin sent this to check that alerts arrive here."
        return Message("A test from Formtalk", opening, (), "Open Formtalk", settings.public_url or "")
    if delivery.event == handing.EVENT:
        return _of_assignment(delivery, settings)
    with site.database.reading() as connection:
        worded = _of_draft if delivery.event == urgent_alerts.EVENT else _of_record
        return worded(connection, site.catalog, delivery, settings)


def _of_draft(connection: Connection, catalog: Catalog, delivery: Delivery, settings: Settings) -> Message:
    title, stored = shortened(delivery.data["title"], 120), drafts.get(connection, delivery.data["draft"])
    lines: tuple[str, ...] = ()
    if stored:
        today = catalog.forms.get(stored.form.id, stored.form)
        lines = _lines(stored.form, stored.draft.answers, delivery, today, _naming(delivery, today.urgent))
    return Message(
        f"Urgent: {title}",
        f"Someone filling in the form “{title}” has said something that it marks as urgent.",
        lines,
        "Sign in to read it now, whether or not they have saved",
        urgent_link(settings, delivery.data["draft"]),
        "You get this mail because the form names your address for what is urgent.",
    )


def _of_record(connection: Connection, catalog: Catalog, delivery: Delivery, settings: Settings) -> Message | None:
    title, reference = shortened(delivery.data["title"], 120), delivery.data["id"]
    if (record := records.by_reference(connection, reference)) is None:
        return None
    news = "is new" if delivery.event == "record.created" else "has changed"
    version = records.version(connection, record.id, delivery.data.get("version", record.version))
    today = catalog.forms.get(record.form_id, version.form)
    if not (alerts := _naming(delivery, [one for one in today.alerts if not one.digest])):
        return None
    return Message(
        f"{title}: record {reference} {news}",
        f"Record {reference} of the form “{title}” {news}.",
        () if record.deleted_at else _lines(version.form, version.answers, delivery, today, alerts),
        "Sign in to read it",
        record_link(settings, reference),
        "You get this mail because the form's alerts name your address.",
    )


def _of_assignment(delivery: Delivery, settings: Settings) -> Message:
    title, listed, count = shortened(delivery.data["title"], 120), delivery.data["records"], delivery.data["count"]
    what = f"record {listed[0]['id']} is" if count == 1 else f"{count:,} records are"
    lines = [
        f"{one['id']}{', due on ' + one['due'] if one['due'] else ''}: {record_link(settings, one['id'])}"
        for one in listed
    ]
    lines += [f"The other {count - len(listed):,} are under “Mine”."] * (count > len(listed))
    opening = f"In the form “{title}”, {what} now assigned to you."
    return Message(f"{title}: {what} assigned to you", opening, tuple(lines))


def _naming(delivery: Delivery, entries: Sequence[Alert | Urgent]) -> list[Alert | Urgent]:
    return [one for one in entries if (delivery.recipient or "").lower() in map(str.lower, one.to)]


def _lines(
    form: Form, answers: Answers, delivery: Delivery, today: Form, entries: Sequence[Alert | Urgent]
) -> tuple[str, ...]:
    chosen = (delivery.data.get("include", ()), [name for one in entries for name in one.include])
    names = [one.name for one in today.fields if all(set(one.names) & set(some) for some in chosen)]
    if not names:
        return ()
    form, answers = in_names_of(today, form, answers)
    context = form.context(delivery.created_at.astimezone(UTC))
    return tuple(included(form, Sheet(form, answers, context).values, names, context))
