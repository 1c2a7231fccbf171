"""One request to a webhook's receiver, or to a channel.

It goes over a socket of our own, so that it reaches the address that was checked and ends on time. `http.client`
follows no redirect and uses no proxy.
"""

import json
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, responses
from urllib.parse import SplitResult, urlsplit

from standardwebhooks.webhooks import Webhook as Signer

from formtalk.errors import NotDelivered
from formtalk.service.delivery.addresses import Networks, Resolver, permitted_addresses
from formtalk.service.delivery.links import record_link
from formtalk.settings import Settings
from formtalk.store.delivery.outbox import Delivery
from formtalk.store.delivery.outbox_events import in_utc
from formtalk.store.delivery.webhooks import Webhook

_SECONDS = 15.0
_MOST_ADDRESSES = 3
_OVERLOADED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)
_BREATHER, _LONGEST_WAIT = timedelta(seconds=15), timedelta(days=1)


def post(delivery: Delivery, webhook: Webhook, settings: Settings, now: datetime, resolver: Resolver) -> str:
    """How it went, if it was taken."""
    url, body = urlsplit(webhook.url), _body(delivery, settings)
    headers = {
        "Host": url.netloc,
        "User-Agent": "Formtalk",
        "Content-Type": "application/json",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(delivery.id, now, body),
    }
    try:
        return send(url, headers, body.encode(), settings.webhook_networks, now, resolver)
    except NotDelivered as failure:
        if failure.gone:
            raise NotDelivered(f"{str(failure).rstrip('.')}, so the webhook was paused.", gone=True) from None
        raise


def send(
    url: SplitResult, headers: dict[str, str], body: bytes, allowed: Networks, now: datetime, resolver: Resolver
) -> str:
    addresses = permitted_addresses(url.hostname or "", allowed, resolver)
    deadline = time.monotonic() + _SECONDS
    try:
        with _connect(addresses[:_MOST_ADDRESSES], url) as line, _cut_off(line, deadline):
            status, retry_after = _exchange(line, url, headers, body)
    except (OSError, HTTPException) as error:
        raise NotDelivered(_trouble(TimeoutError() if time.monotonic() >= deadline else error)) from None
    answer = f"{status} {responses.get(status, '')}".strip()
    if status // 100 == 2:
        return answer
    if status // 100 == 3:
        raise NotDelivered(f"{answer}. Redirects are not followed: use the final address.")
    if status == HTTPStatus.GONE:
        raise NotDelivered(f"{answer}. The receiver wants no more.", gone=True)
    if wait := _wait_asked_for(retry_after, now):
        raise NotDelivered(f"{answer}. The receiver asked for a wait.", wait=wait)
    raise NotDelivered(answer, wait=_BREATHER if status in _OVERLOADED else None)


def _wait_asked_for(retry_after: str, now: datetime) -> timedelta | None:
    """The header has seconds or a date. One that has neither, or a time gone by, asks for nothing."""
    try:
        if retry_after.isdecimal():
            seconds = float(retry_after)
        else:
            until = parsedate_to_datetime(retry_after)
            seconds = (until.replace(tzinfo=until.tzinfo or UTC) - now).total_seconds()
    except (ValueError, OverflowError):
        return None
    return timedelta(seconds=min(seconds, _LONGEST_WAIT.total_seconds())) if seconds > 0 else None


def _body(delivery: Delivery, settings: Settings) -> str:
    data = delivery.data | ({"url": record_link(settings, delivery.data["id"])} if delivery.record_id else {})
    message = {"type": delivery.event, "timestamp": in_utc(delivery.created_at), "data": data}
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def _connect(addresses: list[str], url: SplitResult) -> socket.socket:
    port, seconds = url.port or (443 if url.scheme == "https" else 80), _SECONDS / len(addresses)
    for address in addresses[:-1]:
        with suppress(OSError):
            return socket.create_connection((address, port), seconds)
    return socket.create_connection((addresses[-1], port), seconds)


@contextmanager
def _cut_off(line: socket.socket, deadline: float) -> Iterator[None]:
    """A socket's own timeout starts afresh with every byte, so a receiver that drips would never meet it."""

    def cut() -> None:
        with suppress(OSError):
            twin.shutdown(socket.SHUT_RDWR)

    line.settimeout(_SECONDS)
    with line.dup() as twin:  # TLS takes the original over
        timer = threading.Timer(deadline - time.monotonic(), cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
    if time.monotonic() >= deadline:  # headers that were cut short read as whole
        raise TimeoutError


def _exchange(line: socket.socket, url: SplitResult, headers: dict[str, str], body: bytes) -> tuple[int, str]:
    """The response's status and its `Retry-After`. Its body is never read."""
    if url.scheme == "https":
        line = ssl.create_default_context().wrap_socket(line, server_hostname=url.hostname)
    with closing(HTTPConnection(url.netloc)) as connection:
        connection.sock, connection.auto_open = line, 0
        connection.request("POST", f"{url.path}?{url.query}" if url.query else url.path, body, headers)
        with connection.getresponse() as response:
            return response.status, response.getheader("Retry-After", "").strip()


def _trouble(error: Exception) -> str:
    match error:
        case TimeoutError():
            return f"No answer within {_SECONDS:g} seconds."
        case ssl.SSLCertVerificationError():
            return f"The receiver's certificate is not trusted: {error.verify_message.rstrip('.')}."
        case ssl.SSLError():
            return "The receiver did not set up an encrypted connection."
        case OSError():
            return f"The connection failed: {error.strerror or 'it was closed without an answer'}."
    return "The receiver's answer was not HTTP."
