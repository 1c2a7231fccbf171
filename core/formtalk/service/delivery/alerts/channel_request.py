"""The request that posts to a channel. Apprise words it and never sends it, so it goes out as a webhook's does.

Only services that take one POST, whose status says how it went, can be used that way.
"""

import logging
import re
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec, module_from_spec
from types import SimpleNamespace
from typing import Any, NoReturn
from urllib.parse import urlsplit

from formtalk.errors import BadInput
from formtalk.service.delivery.alerts.message import Message
from formtalk.text import listing

NOT_INSTALLED = "Channels need Apprise. Install Formtalk with the extra “channels”, and restart it."
_RETIRED = "Microsoft has retired these Teams connectors. Make a webhook with the Workflows app, and give its address."
_MATTERMOST = re.compile(r"http(s?)://([^?]+)/hooks/(\w+)/?")
_building = ContextVar("building", default=False)


@dataclass(frozen=True)
class Service:
    name: str
    module: str
    plugin: str
    schemes: tuple[str, ...]
    posts_to: str
    """A pattern for the request's address. A bot's token leads elsewhere, to an API that needs more than a status."""
    options: tuple[str, ...] = ()
    """Apprise has others, which read files, fetch addresses or turn off the check of the certificate."""
    joint: str = "\n"
    link: str = "{words}: {link}"


_TEAMS_OPTIONS = ("api-version", "sp", "sv", "sig", "pa", "route", "ver", "tenantid", "environmentname")
SERVICES = (
    Service("Slack", "slack", "NotifySlack", ("slack",), r"^https://hooks\.slack(-gov)?\.com/", ("mode",)),
    Service(
        "Microsoft Teams",
        "workflows",
        "NotifyWorkflows",
        ("workflow", "workflows"),
        "/invoke",
        _TEAMS_OPTIONS,
        joint="\n\n",
        link="[{words}]({link})",
    ),
    Service("Google Chat", "google_chat", "NotifyGoogleChat", ("gchat",), "/messages", ("key", "token", "thread")),
    Service("Discord", "discord", "NotifyDiscord", ("discord",), "/webhooks/", ("thread",)),
    Service("Mattermost", "mattermost", "NotifyMattermost", ("mmost", "mmosts"), "/hooks/", ("channel",)),
    Service("ntfy", "ntfy", "NotifyNtfy", ("ntfy", "ntfys"), "", ("mode", "priority", "token", "auth")),
)


@dataclass(frozen=True, repr=False)
class Request:
    service: str
    url: str
    headers: dict[str, str]
    body: bytes


class _Worded(Exception):
    """Ends the plugin's work at its first request."""


def is_installed() -> bool:
    return find_spec("apprise") is not None


def request_for(url: str, message: Message) -> Request:
    """`url` is the address that the service gives out, or Apprise's own spelling of it. No error quotes it."""
    if not is_installed():
        raise BadInput(NOT_INSTALLED)
    building = _building.set(True)
    try:
        service, keys = _parsed(url)
        if not keys["qsd"].keys() <= set(service.options):
            usable = f"only {listing(service.options)}"
            raise BadInput(f"Of the options after the “?”, {usable} can be used with {service.name}.")
        request = _worded(service, keys, message)
    finally:
        _building.reset(building)
    if request is None or not re.search(service.posts_to, request.url):
        raise BadInput(f"That is not the whole address of one incoming webhook of {service.name}.")
    return request


def _parsed(url: str) -> tuple[Service, dict[str, Any]]:
    if re.match(r"msteams:|https://[\w.-]*\b(webhook|outlook)\.office(365)?\.com/", url, re.IGNORECASE):
        raise BadInput(_RETIRED)
    if pasted := _MATTERMOST.fullmatch(url):
        url = pasted.expand(r"mmost\1://\2/\3")
    url, scheme = url.replace("/#", "/%23"), url.partition("://")[0].lower()
    for service in SERVICES:
        plugin = _plugin(service)
        if keys := plugin.parse_url(url) if scheme in service.schemes else plugin.parse_native_url(url):
            return service, keys
    raise BadInput(f"Give the address of an incoming webhook of {listing((one.name for one in SERVICES), 'or')}.")


def _worded(service: Service, keys: dict[str, Any], message: Message) -> Request | None:
    from apprise import AppriseAsset, NotifyFormat

    title, lines = message.as_post()
    lines.append(service.link.format(words=message.link_words, link=message.link))
    try:
        own_name = AppriseAsset(app_id="Formtalk", image_url_mask="", image_url_logo="")
        plugin = _plugin(service)(**keys | {"asset": own_name})
        if len(plugin) == 1:
            body = service.joint.join(lines if plugin.title_maxlen else (title, *lines))
            plugin.send(body, title if plugin.title_maxlen else "", body_format=NotifyFormat.TEXT)
    except _Worded as worded:
        (prepared,) = worded.args
        headers = {"Host": urlsplit(prepared.url).netloc, **prepared.headers}
        sent = prepared.body if isinstance(prepared.body, bytes) else prepared.body.encode()
        return Request(service.name, prepared.url, headers, sent)
    except Exception:  # its text quotes the address
        return None
    return None


@cache
def _plugin(service: Service) -> Any:
    """From a copy of its module that has no way to the network. A program around us may use the original."""
    import requests

    def request(method: str, url: str, **given: Any) -> NoReturn:
        parts = {key: given.get(key) for key in ("headers", "data", "params", "auth")}
        raise _Worded(requests.Request(method, url, **parts).prepare())

    logging.getLogger("apprise").addFilter(_outside_our_work)
    spec: Any = find_spec(f"apprise.plugins.{service.module}")
    spec.loader.exec_module(module := module_from_spec(spec))
    vars(module)["requests"] = SimpleNamespace(
        request=request,
        post=lambda url, **given: request("POST", url, **given),
        codes=requests.codes,
        RequestException=requests.RequestException,
    )
    return getattr(module, service.plugin)


def _outside_our_work(record: logging.LogRecord) -> bool:
    """Apprise logs addresses and whole messages."""
    return not _building.get()
