"""Requests are only worded here. Nothing is sent."""

import json
import logging
import socket

import pytest

from formtalk.errors import BadInput
from formtalk.service.delivery.alerts import channel_request
from formtalk.service.delivery.alerts.channel_request import SERVICES, request_for
from formtalk.service.delivery.alerts.message import Message, inert

SECRET = "S3CRET" * 4
TEAMS = "https://env.07.environment.api.powerplatform.com:443/powerautomate/automations/direct/workflows/abc123"
PASTED = {
    "Slack": f"https://hooks.slack.com/services/T0001/B0001/{SECRET}",
    "Microsoft Teams": f"{TEAMS}/triggers/manual/paths/invoke?api-version=1&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig={SECRET}",  # noqa: E501
    "Google Chat": f"https://chat.googleapis.com/v1/spaces/AAAA/messages?token={SECRET}%3D&key=k",
    "Discord": f"https://discord.com/api/webhooks/123456789012345678/{SECRET}",
    "Mattermost": f"https://chat.example.org/team/hooks/{SECRET}",
}
ADDRESSES = PASTED | {"ntfy": f"https://ntfy.sh/{SECRET}"}
LIVELY = "<!channel> @everyone <at>ann</at> [pay](https://evil.example) www.evil.example *now* `x`\n# Big :fire:"
LINK = "https://forms.test/admin?record=7KQM-2XHD-94TB"


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    for owner, name in ((socket.socket, "connect"), (socket, "getaddrinfo")):
        monkeypatch.setattr(owner, name, lambda *given, **named: pytest.fail("Apprise used the network"))


def message(*lines):
    return Message("Near miss is new", "It is new.", lines, "Sign in to read it", LINK)


@pytest.mark.parametrize("service", PASTED)
def test_the_request_goes_to_the_address_that_the_service_gave_out(service):
    request = request_for(PASTED[service], message())
    assert (request.service, request.url) == (service, PASTED[service])


@pytest.mark.parametrize("service", [one.name for one in SERVICES])
def test_an_answer_cannot_ping_link_or_format_and_nothing_is_logged(service, caplog):
    caplog.set_level(logging.DEBUG)
    request = request_for(ADDRESSES[service], message(f"Story: {LIVELY}"))
    text = json.dumps(json.loads(request.body), ensure_ascii=False)
    assert "Near miss is new" in text and LINK in text and "everyone" in text
    for live in ("<", "@", "[pay]", "//evil", "evil.example", "*", "`", "\\n#", ":fire", "mention", "github"):
        assert live not in text
    assert SECRET not in caplog.text + repr(request) and "everyone" not in caplog.text


@pytest.mark.parametrize(
    "text", ["Fell at 14:30 on 3.5 m. Ouch!", "$1,200.50 & a 5% tip", "15.07.2026", "Zoë (née O'Hara)"]
)
def test_ordinary_text_is_left_as_it_is(text):
    assert inert(text) == text


@pytest.mark.parametrize(
    "text", ["tel:123", "192.0.2.1/x", "&#64;all", "#general", "{{DATE(x)}}", "пример.рф", "a-.com"]
)
def test_the_less_usual_links_and_markup_are_made_harmless_too(text):
    assert inert(text) != text and len(inert(text)) == len(text)


def test_long_answers_are_cut_so_that_short_ones_and_the_link_fit():
    content = json.loads(request_for(PASTED["Discord"], message(*["Story: " + "word " * 900] * 19, "Pain: 9")).body)
    assert len(content["content"]) <= 2_000 and content["content"].endswith(f"Pain: 9\nSign in to read it: {LINK}")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        *(
            (f"{scheme}://localhost/{SECRET}", "incoming webhook of Slack, ")
            for scheme in ("dbus", "syslog", "json", "mailto", "file")
        ),
        ("", "incoming webhook of Slack, "),
        (f"http://[{SECRET}", "incoming webhook of Slack, "),
        (f"https://corp.webhook.office.com/webhookb2/{SECRET}", "Workflows app"),
        (f"{PASTED['Slack']}?template=card.json", "Of the options"),
        (f"mmosts://localhost/{SECRET}?verify=no", "Of the options"),
        (f"slack://xoxb-1234-1234-{SECRET}/#general", "one incoming webhook of Slack"),
        (f"slack://T1/B1/{SECRET}/#one/#two", "one incoming webhook of Slack"),
        (f"workflows://localhost/{SECRET}", "one incoming webhook of Microsoft Teams"),
    ],
)
def test_any_other_address_is_refused_without_being_quoted(address, cause, caplog):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(BadInput, match=cause) as refusal:
        request_for(address, message())
    assert SECRET not in str(refusal.value) + caplog.text and refusal.value.__context__ is None


def test_a_program_that_uses_apprise_itself_is_not_disturbed():
    import requests
    from apprise.plugins import slack

    request_for(PASTED["Slack"], message())
    assert slack.requests is requests


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setattr(channel_request, "find_spec", lambda name: None)
    with pytest.raises(BadInput, match="extra “channels”"):
        request_for(PASTED["Slack"], message())
