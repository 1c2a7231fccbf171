"""What a digest says: the records that were made or changed in its day or week."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC

from sqlalchemy import Connection

from formtalk.forms.alerts.included import included
from formtalk.forms.alerts.periods import Period, period_around
from formtalk.forms.context import find_zone
from formtalk.forms.definition import Form
from formtalk.forms.parts import Alert
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.rules.scope import Scope
from formtalk.forms.versions.identity import versions
from formtalk.service.delivery.alerts.message import Message
from formtalk.service.site import Site
from formtalk.settings import Settings
from formtalk.store.building import form_versions
from formtalk.store.delivery import digests
from formtalk.store.delivery.outbox import Delivery
from formtalk.store.desk.records import Record
from formtalk.text import counted, shortened

_MOST_LISTED = 20


@dataclass(frozen=True)
class _News:
    is_new: bool
    line: str


def digest(site: Site, delivery: Delivery, settings: Settings) -> Message | None:
    """By today's form, so that whoever or whatever has been taken out of its alerts meanwhile is left out."""
    form_id, period = delivery.data["form"], digests.period_of(delivery)
    offered = site.catalog.forms.get(form_id)
    with site.database.reading() as connection:
        stored = form_versions.of_form(connection, form_id)
        form = offered or next(reversed(stored.values()))
        alerts = _asking_for(delivery, form, period)
        news = list(_news(connection, form, stored, alerts, period)) if alerts else []
        waiting = digests.waiting_for_review(connection, form_id)
    if not news:
        return None
    new, title = sum(one.is_new for one in news), shortened(form.title, 80)
    counts = ((new, "new record"), (len(news) - new, "changed record"))
    summary = " and ".join(counted(number, noun) for number, noun in counts if number)
    end = period.end.astimezone(find_zone(alerts[0].timezone) or UTC)
    span = f"the {'week' if delivery.data['digest'] == 'weekly' else 'day'} up to {end.day} {end:%B, %H:%M %Z}"
    more = [f"And {len(news) - _MOST_LISTED:,} more."] if len(news) > _MOST_LISTED else []
    return Message(
        f"{title}: {summary}",
        f"{summary} in {span}. Waiting for review in all: {waiting:,}.",
        (*(one.line for one in news[:_MOST_LISTED]), *more),
        "Sign in to read them",
        f"{settings.public_url}/admin?form={form_id}",
        f"You get this mail because the form's alerts name your address for a {delivery.data['digest']} digest.",
    )


def _asking_for(delivery: Delivery, form: Form, period: Period) -> list[Alert]:
    """A digest whose hour has been changed since it was queued is still sent."""
    address = (delivery.recipient or "").lower()
    theirs = [one for one in form.alerts if one.digest and address in map(str.lower, one.to)]
    same_kind = [one for one in theirs if one.digest == delivery.data["digest"]]
    return [one for one in theirs if period_around(period.start, one) == period] or same_kind


def _news(
    connection: Connection, form: Form, stored: dict[int, Form], alerts: list[Alert], period: Period
) -> Iterator[_News]:
    history, context = versions(form, *reversed(stored.values())), form.context(period.end)
    renamings = {number: history.renaming(one) for number, one in stored.items()}
    for record in map(Record.from_row, digests.saved_in(connection, form.id, period)):
        names = renamings[record.form_version_id]
        values = names.values(record.values)
        scope = Scope(names.form, values, record.updated_at.date())
        if holding := [one for one in alerts if one.when is None or parse_rule(one.when).holds(scope)]:
            answers = included(names.form, values, [name for one in holding for name in one.include], context)
            is_new = record.created_at >= period.start
            yield _News(is_new, " · ".join((record.reference + ("" if is_new else " (changed)"), *answers)))
