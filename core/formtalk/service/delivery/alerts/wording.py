"""An alert's words. Its answers are read as it is sent, so the outbox and its log never hold one."""

from datetime import UTC

from sqlalchemy import Connection

from formtalk.drafts.answers import Answers
from formtalk.drafts.sheet import Sheet
from formtalk.forms.alerts.included import included
from formtalk.forms.definition import Form
from formtalk.service.capture import urgent_alerts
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
        return (_of_draft if delivery.event == urgent_alerts.EVENT else _of_record)(connection, delivery, settings)


def _of_draft(connection: Connection, delivery: Delivery, settings: Settings) -> Message:
    title, stored = shortened(delivery.data["title"], 120), drafts.get(connection, delivery.data["draft"])
    return Message(
        f"Urgent: {title}",
        f"Someone filling in the form “{title}” has said something that it marks as urgent.",
        _lines(stored.form, stored.draft.answers, delivery) if stored else (),
        "Sign in to read it now, whether or not they have saved",
        urgent_link(settings, delivery.data["draft"]),
        "You get this mail because the form names your address for what is urgent.",
    )


def _of_record(connection: Connection, delivery: Delivery, settings: Settings) -> Message | None:
    title, reference = shortened(delivery.data["title"], 120), delivery.data["id"]
    if (record := records.by_reference(connection, reference)) is None:
        return None
    news = "is new" if delivery.event == "record.created" else "has changed"
    version = records.version(connection, record.id, delivery.data.get("version", record.version))
    return Message(
        f"{title}: record {reference} {news}",
        f"Record {reference} of the form “{title}” {news}.",
        () if record.deleted_at else _lines(version.form, version.answers, delivery),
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


def _lines(form: Form, answers: Answers, delivery: Delivery) -> tuple[str, ...]:
    if not (names := delivery.data.get("include")):
        return ()
    context = form.context(delivery.created_at.astimezone(UTC))
    return tuple(included(form, Sheet(form, answers, context).values, names, context))
