"""Sending what is in the outbox. Any number of processes may do it at once."""

import logging
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from sqlalchemy import Connection

from formtalk.errors import BadInput, NotDelivered, StoreUnavailable
from formtalk.forms.alerts.recipients import channel_of
from formtalk.service.delivery.addresses import Resolver, resolve
from formtalk.service.delivery.alerts.channel_request import request_for
from formtalk.service.delivery.alerts.message import Message
from formtalk.service.delivery.alerts.wording import message_of
from formtalk.service.delivery.links import with_web_address
from formtalk.service.inviting import letters
from formtalk.service.site import Site
from formtalk.store.delivery import channels, copy_mails, outbox, webhooks
from formtalk.store.delivery.outbox import INVITATIONS, Attempt, Delivery, Lane
from formtalk.store.delivery.webhooks import Webhook
from formtalk.store.inviting import invitations
from formtalk.store.people import audit

WAITS = tuple(timedelta(minutes=minutes) for minutes in (0.25, 1, 5, 30, 120, 360, 720, 1_440, 1_440))
"""After the first failed attempt, the second, and so on. The failure after the last wait is final."""
LEASE = timedelta(minutes=5)
"""Longer than any attempt takes. If a sender dies, another takes over after this."""
LONGEST_SLEEP, LONGEST_SLEEP_WITH_NO_LANE = timedelta(hours=1), timedelta(days=1)
"""Another process's bell can go unheard: a database that slept has hung up, and a pooler passes none on."""

_PAUSE_SECONDS = 2.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Sender:
    site: Site
    resolver: Resolver = resolve

    def send_due(self) -> tuple[int, int]:
        """Try all that is due, and say how many attempts succeeded and how many failed."""
        due = [lane for lane, at in self.lanes().items() if at and at <= self.site.now()]
        with ThreadPoolExecutor(8) as pool:
            outcomes = sum(pool.map(lambda lane: Counter(self.drain(lane)), due), Counter[bool]())
        return outcomes[True], outcomes[False]

    def lanes(self) -> dict[Lane, datetime | None]:
        """When each is next due. Mail is left for a process that has a mail server."""
        with self.site.database.reading() as connection:
            return outbox.next_due(connection, with_mail=bool(self.site.settings.smtp_host))

    def drain(self, lane: Lane) -> Iterator[bool]:
        """Attempt in turn each delivery that was due at the start. No transaction is open during an attempt."""
        if lane == INVITATIONS:
            letters.queue_due_reminders(self.site)
        start = self.site.now()
        while taken := self._take(lane, start):
            if (delivered := self._attempt(*taken)) is not None:
                yield delivered

    def _take(self, lane: Lane, due_by: datetime) -> tuple[Delivery, Webhook | None] | None:
        with self.site.database.writing() as connection:
            webhook = webhooks.get(connection, lane) if isinstance(lane, int) else None
            if isinstance(lane, int) and (webhook is None or not webhook.listens_at(self.site.now())):
                return None
            while delivery := outbox.take(connection, lane, due_by, self.site.now() + LEASE):
                if not delivery.invitation_id or letters.is_still_wanted(self.site, connection, delivery):
                    break
                outbox.drop(connection, delivery)
        return (delivery, webhook) if delivery else None

    def _attempt(self, delivery: Delivery, webhook: Webhook | None) -> bool | None:
        """None if there turns out to be nothing to tell."""
        began = self.site.now()
        try:
            outcome = self._send(delivery, webhook, began)
        except NotDelivered as failure:
            self._note_failure(delivery, webhook, began, failure)
            return False
        with self.site.database.writing() as connection:
            if outcome is None:
                outbox.drop(connection, delivery)
                return None
            if delivery.invitation_id:
                invitations.note_mailed(connection, delivery.invitation_id, began)
            outbox.settle(connection, delivery, Attempt(began, True, outcome), None)
        return True

    def _send(self, delivery: Delivery, webhook: Webhook | None, now: datetime) -> str | None:
        # Late, so that an installation which sends nothing never loads them.
        from formtalk.service.copies import mailing
        from formtalk.service.delivery.mail import mail
        from formtalk.service.delivery.webhook_request import post

        settings = with_web_address(self.site)
        try:
            if delivery.event in copy_mails.EVENT_WORDS:
                return mail(delivery, settings, *mailing.letter(self.site, delivery))
            if delivery.invitation_id:
                letter, stop_link = letters.letter(self.site, delivery)
                return mail(delivery, settings, letter, stop_link=stop_link)
            if webhook:
                return post(delivery, webhook, settings, now, self.resolver)
            if (message := message_of(self.site, delivery, settings)) is None:
                return None
            name = channel_of(delivery.recipient)
            return self._post_to(name, message, now) if name else mail(delivery, settings, message.as_mail())
        except NotDelivered:
            raise
        except Exception as error:  # it must count as a try, and its text may quote what was being sent
            raise NotDelivered(f"Sending stopped with {type(error).__name__}.") from None

    def _post_to(self, name: str, message: Message, now: datetime) -> str | None:
        from formtalk.service.delivery.webhook_request import send

        with self.site.database.reading() as connection:
            if (channel := channels.get(connection, name)) is None:
                return None
        try:
            request = request_for(channel.url, message)
        except BadInput as refusal:
            raise NotDelivered(str(refusal)) from None
        allowed = self.site.settings.webhook_networks
        return send(urlsplit(request.url), request.headers, request.body, allowed, now, self.resolver)

    def _note_failure(
        self, delivery: Delivery, webhook: Webhook | None, began: datetime, failure: NotDelivered
    ) -> None:
        now, again = self.site.now(), delivery.tries <= len(WAITS)
        retry_at = now + max(WAITS[delivery.tries - 1], failure.wait or timedelta()) if again else None
        with self.site.database.writing() as connection:
            if webhook and (failure.gone or failure.wait):
                _heed(connection, webhook, failure, now)
            elif failure.wait and channel_of(delivery.recipient):
                outbox.hold_back(connection, delivery.recipient, now + failure.wait)
            outbox.settle(connection, delivery, Attempt(began, False, str(failure)), retry_at)
        _log.warning("Delivery %s failed on try %d: %s", delivery.id, delivery.tries, failure)


def _heed(connection: Connection, tried: Webhook, failure: NotDelivered, now: datetime) -> None:
    """What a receiver asks goes for all that is sent to it, unless the webhook has been pointed elsewhere meanwhile."""
    webhook = webhooks.get(connection, tried.id, lock=True)
    if webhook is None or webhook.url != tried.url:
        return
    if failure.wait:
        webhooks.change(connection, webhook.id, quiet_until=max(now + failure.wait, webhook.quiet_until or now))
    elif not webhook.paused:
        webhooks.change(connection, webhook.id, paused=True)
        audit.add(connection, now, "(receiver)", "webhook_paused", f"webhook {webhook.id}", f"{webhook.host}, 410 Gone")


class Background(threading.Thread):
    """Sleeps until the outbox changes or something in it is due, and gives each lane that is due a thread."""

    def __init__(self, sender: Sender) -> None:
        super().__init__(name="formtalk-outbox", daemon=True)
        self._sender, self._bell, self._stopping = sender, sender.site.database.outbox_bell, threading.Event()
        self._draining: dict[Lane, threading.Thread] = {}

    def run(self) -> None:
        threading.Thread(target=self._bell.watch, args=(self._stopping,), name="formtalk-bell", daemon=True).start()
        while not self._stopping.is_set():
            seconds = _PAUSE_SECONDS
            with _surviving():
                seconds = self._look().total_seconds()
            self._bell.rung.wait(seconds)
            self._bell.rung.clear()

    def stop(self) -> None:
        """Waits for the attempts in hand."""
        self._stopping.set()
        self._bell.ring()
        self.join()
        for thread in self._draining.copy().values():
            thread.join()

    def _look(self) -> timedelta:
        """Says how long it is until the next look."""
        busy, lanes, now = self._draining.copy(), self._sender.lanes(), self._sender.site.now()
        waits = {lane: due - now for lane, due in lanes.items() if due and lane not in busy}
        for lane in [lane for lane, wait in waits.items() if wait <= timedelta()]:
            self._draining[lane] = thread = threading.Thread(target=self._drain, args=(lane,), daemon=True)
            thread.start()
            del waits[lane]
        return min([LONGEST_SLEEP if lanes else LONGEST_SLEEP_WITH_NO_LANE, *waits.values()])

    def _drain(self, lane: Lane) -> None:
        attempted = False
        with _surviving():
            for _ in self._sender.drain(lane):
                attempted = True
                if self._stopping.is_set():
                    break
        if not attempted:  # what is due may be locked, or the disk full
            self._stopping.wait(_PAUSE_SECONDS)
        del self._draining[lane]
        self._bell.ring()


_running: dict[str, Background] = {}


def keep_sending(site: Site) -> None:
    """For a door that stays open. A process has one sender and one housekeeper for each database."""
    mine = Background(Sender(site))
    if _running.setdefault(site.database.name, mine) is mine:
        mine.start()
        threading.Thread(target=site.housekeeping.keep_running, name="formtalk-housekeeping", daemon=True).start()


@contextmanager
def _surviving() -> Iterator[None]:
    try:
        yield
    except StoreUnavailable:
        pass  # the store has logged it, and the next look tries again
    except Exception as error:
        _log.error("Sending from the outbox stopped with %s, and will be tried again.", type(error).__name__)
