"""Managing webhooks, and reading the log of what they and the forms' alerts have sent. For admins."""

import base64
import math
import secrets
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from formtalk.errors import BadInput, LimitReached, NotFound, Stale
from formtalk.service.access import UseCases, Work
from formtalk.service.delivery.addresses import checked_url
from formtalk.service.delivery.alerts.channels import named_in
from formtalk.service.form_titles import titles_of_forms
from formtalk.service.site import Site
from formtalk.store.delivery import channels, digests, outbox, webhooks
from formtalk.store.delivery.outbox import TEST_EVENT, Filter, Lane, Logged, State
from formtalk.store.delivery.webhooks import EVENT_WORDS, Webhook
from formtalk.text import counted, listing

PAGE_SIZE = 20
_MOST_WEBHOOKS = 50
_LARGEST_ID = 2**31 - 1


@dataclass(frozen=True)
class Overview:
    webhooks: dict[int, Webhook]
    titles: dict[str, str]
    """Of every form, by id."""
    channels: dict[str, str]
    """Each one's service, by name."""
    alerting: dict[str | None, list[str]]
    """The titles of the forms that name each channel, and under None of those that name an email address."""
    counts: Counter[tuple[Lane, State]]
    has_mail_server: bool
    has_public_url: bool


@dataclass(frozen=True)
class LogPage:
    entries: list[Logged]
    total: int
    number: int
    pages: int


class Webhooks(UseCases):
    def overview(self) -> Overview:
        with self._admin(self._reading()) as work:
            return Overview(
                webhooks={one.id: one for one in webhooks.everything(work.connection)},
                titles=titles_of_forms(work, self.site.catalog),
                channels=channels.services(work.connection),
                alerting=named_in(self.site.catalog.forms.values()),
                counts=Counter(outbox.counts(work.connection)),
                has_mail_server=bool(self.site.settings.smtp_host),
                has_public_url=bool(self.site.settings.public_url),
            )

    def add(self, url: str, form_id: str | None = None, events: Collection[str] = tuple(EVENT_WORDS)) -> Webhook:
        """It hears of what happens from now on, in one form or in all."""
        with self._admin(self._writing()) as work:
            if len(webhooks.everything(work.connection)) >= _MOST_WEBHOOKS:
                raise LimitReached(f"There can be at most {_MOST_WEBHOOKS} webhooks.")
            columns = self._checked(url, form_id, events)
            webhook = webhooks.create(work.connection, work.now, secret=_new_secret(), **columns)
            _audit(work, "webhook_added", webhook.id)
            return webhook

    def change(self, webhook_id: int, url: str, form_id: str | None, events: Collection[str]) -> None:
        """Deliveries that are waiting go to the new address."""
        with self._writing() as work:
            old = _locked(work, webhook_id)
            webhooks.change(
                work.connection, old.id, quiet_until=None, **self._checked(url, form_id, events, old.form_id)
            )
            _audit(work, "webhook_changed", old.id)

    def set_paused(self, webhook_id: int, paused: bool) -> None:
        """Deliveries wait while it is paused, and none is lost."""
        with self._writing() as work:
            webhooks.change(work.connection, _locked(work, webhook_id).id, paused=paused, quiet_until=None)
            _audit(work, "webhook_paused" if paused else "webhook_resumed", webhook_id)

    def replace_secret(self, webhook_id: int) -> None:
        with self._writing() as work:
            webhooks.change(work.connection, _locked(work, webhook_id).id, secret=_new_secret())
            _audit(work, "webhook_secret_replaced", webhook_id)

    def remove(self, webhook_id: int) -> None:
        """Its deliveries go with it."""
        with self._writing() as work:
            _audit(work, "webhook_removed", _locked(work, webhook_id).id)
            webhooks.remove(work.connection, webhook_id)

    def send_test(self, webhook_id: int) -> None:
        with self._writing() as work:
            outbox.add(work.connection, [_locked(work, webhook_id).id], None, TEST_EVENT, {}, work.now)
            _stop_waiting(work, webhook_id)

    def log(self, wanted: Filter, number: int = 1) -> LogPage:
        """Newest first. A number past the end gives the last page."""
        with self._admin(self._reading()) as work:
            total = outbox.count(work.connection, wanted)
            pages = max(1, math.ceil(total / PAGE_SIZE))
            number = min(max(number, 1), pages)
            entries = outbox.newest(work.connection, wanted, PAGE_SIZE, (number - 1) * PAGE_SIZE)
            return LogPage(entries, total, number, pages)

    def resend(self, delivery_id: str) -> None:
        """The same message under the same id, at once, and with all its retries ahead of it."""
        with self._admin(self._writing()) as work:
            if (delivery := outbox.get(work.connection, delivery_id)) is None:
                raise NotFound("That delivery is no longer in the log.")
            if digests.is_gathering(delivery, work.now):
                raise BadInput("That digest is sent when its day or week has ended.")
            _stop_waiting(work, delivery.webhook_id)
            if not outbox.start_over(work.connection, work.now, id=delivery_id):
                raise Stale("That is being sent just now.")
            work.audit("delivery_resent", delivery_id)

    def resend_failed(self, lane: Lane) -> int:
        with self._admin(self._writing()) as work:
            subject = f"webhook {_locked(work, lane).id}" if isinstance(lane, int) else lane or "alerts"
            if number := outbox.start_over(work.connection, work.now, lane, state="failed"):
                _stop_waiting(work, lane)
                work.audit("delivery_resent", subject, counted(number, "failed message"))
            return number

    def _checked(
        self, url: str, form_id: str | None, events: Collection[str], present_form: str | None = None
    ) -> dict[str, object]:
        address = checked_url(url, self.site.settings.webhook_networks)
        if not events:
            raise BadInput("Choose at least one event.")
        if not set(events) <= EVENT_WORDS.keys():
            raise BadInput(f"An event is {listing(EVENT_WORDS, 'or')}.")
        if form_id is not None and form_id != present_form:
            self.site.catalog.named(form_id)
        return {"url": address, "form_id": form_id, "events": [one for one in EVENT_WORDS if one in events]}


def _locked(work: Work, webhook_id: int) -> Webhook:
    work.require_admin()
    if not 0 < webhook_id <= _LARGEST_ID or (found := webhooks.get(work.connection, webhook_id, lock=True)) is None:
        raise NotFound("There is no such webhook.")
    return found


def _stop_waiting(work: Work, lane: Lane) -> None:
    """An admin who sends by hand overrules a receiver that asked for a wait."""
    if isinstance(lane, int):
        webhooks.change(work.connection, lane, quiet_until=None)


def _audit(work: Work, action: str, webhook_id: int) -> None:
    webhook = _locked(work, webhook_id)
    work.audit(action, f"webhook {webhook.id}", f"{webhook.host}, {webhook.form_id or 'every form'}")


def _new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def log_changed_at(site: Site) -> int:
    """Differs once the log may have changed. It costs no query, and tells nothing of what the log holds."""
    return site.database.outbox_bell.last_rung
