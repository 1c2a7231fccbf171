"""Keeping chat channels under their names, and testing a channel or the mail. For admins."""

from collections.abc import Iterable

from formtalk.errors import BadInput, LimitReached, NotFound
from formtalk.forms.alerts.recipients import CHANNEL, CHANNEL_NAME, channel_of, is_mailbox
from formtalk.forms.definition import Form
from formtalk.forms.parts import Alert, Urgent
from formtalk.service.access import UseCases, Work
from formtalk.service.delivery.addresses import checked_url
from formtalk.service.delivery.alerts.channel_request import request_for
from formtalk.service.delivery.alerts.message import Message
from formtalk.store.delivery import channels, outbox
from formtalk.store.delivery.channels import Channel

_MOST_CHANNELS = 50
_LONGEST_URL = 2_000


class Channels(UseCases):
    def services(self) -> dict[str, str]:
        """Of every channel, by name."""
        with self._admin(self._reading()) as work:
            return channels.services(work.connection)

    def add(self, name: str, url: str) -> str:
        """Gives the name as it is kept. Alerts that have been waiting for a channel of that name are sent."""
        name = "-".join(name.lower().strip().removeprefix(CHANNEL).lstrip("#").split())
        service = self._service_at(url)
        if not CHANNEL_NAME.fullmatch(name):
            raise BadInput("Give the channel a name of up to 40 plain letters, digits and hyphens, such as safety.")
        with self._admin(self._writing()) as work:
            if name in (kept := channels.services(work.connection)):
                raise BadInput(f"There is already a channel called {name}.")
            if len(kept) >= _MOST_CHANNELS:
                raise LimitReached(f"There can be at most {_MOST_CHANNELS} channels.")
            channels.keep(work.connection, Channel(name, url.strip(), service, work.now))
            work.audit("channel_added", CHANNEL + name, service)
        return name

    def change(self, name: str, url: str) -> None:
        """Alerts that are waiting go to the new address."""
        service = self._service_at(url)
        with self._writing() as work:
            channels.keep(work.connection, Channel(_known(work, name), url.strip(), service, work.now))
            work.audit("channel_changed", CHANNEL + name, service)

    def remove(self, name: str) -> None:
        """Its deliveries go with it."""
        with self._writing() as work:
            channels.remove(work.connection, _known(work, name))
            work.audit("channel_removed", CHANNEL + name)

    def send_test(self, name: str) -> None:
        with self._writing() as work:
            outbox.add(work.connection, [CHANNEL + _known(work, name)], None, outbox.TEST_EVENT, {}, work.now)

    def send_test_mail(self, address: str) -> None:
        with self._admin(self._writing()) as work:
            if not is_mailbox(address.strip()):
                raise BadInput("Give one email address, such as safety@example.org.")
            outbox.add(work.connection, [address.strip()], None, outbox.TEST_EVENT, {}, work.now)

    def _service_at(self, url: str) -> str:
        self._require_admin()
        if len(url) > _LONGEST_URL or not url.strip().isprintable():
            raise BadInput("Give the channel's address alone, on one line.")
        request = request_for(url.strip(), Message("Test", "Test"))
        checked_url(request.url, self.site.settings.webhook_networks)
        return request.service


def named_in(forms: Iterable[Form]) -> dict[str | None, list[str]]:
    """The titles of the forms that name each channel, and under None of those that name an email address."""
    titles: dict[str | None, list[str]] = {}
    for form in forms:
        parts: tuple[Alert | Urgent, ...] = (*form.alerts, *form.urgent)
        for name in dict.fromkeys(channel_of(one) for part in parts for one in part.to):
            titles.setdefault(name, []).append(form.title)
    return titles


def _known(work: Work, name: str) -> str:
    work.require_admin()
    if name not in channels.services(work.connection):
        raise NotFound("There is no such channel.")
    return name
