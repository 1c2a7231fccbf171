import json

import pytest

from formtalk.errors import BadSettings, BrokenForm
from formtalk.forms.loading import parse_form
from formtalk.service.delivery.sending import Sender
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.settings import load_settings
from tests.support.receivers import SMTP_PASSWORD, MailServer, certified, last_outcome, logged
from tests.support.sites import add_user, edit_record, make_site, save_record

FORM = """id: miss
title: {title}
fields:
  - {{name: story, type: long_text, required: true}}
  - {{name: severity, type: choice, choices: [Low, High], required: true}}
alerts: {alerts}
"""
ALERTS = """
  - to: desk@example.org
  - {to: "boss@example.org, Desk@example.org", when: severity == "High"}"""


@pytest.fixture
def site_with(tmp_path, database_kind):
    def make(server, title="Near miss", alerts="desk@example.org", **settings):
        (tmp_path / "miss.yaml").write_text(FORM.format(title=json.dumps(title), alerts=alerts))
        usual = {"smtp_host": "127.0.0.1", "smtp_port": server.port, "smtp_security": "none"}
        usual |= {"smtp_from": "Forms <forms@example.org>", "public_url": "https://forms.test"}
        return make_site(tmp_path, forms_dir=tmp_path, **usual | settings)

    return make


def report(site, severity="Low"):
    return save_record(site, None, "miss", {"story": "A xanthok fell.", "severity": severity}).reference


def told(site, server):
    Sender(site).send_due()
    recipients, server.recipients = server.recipients, []
    return sorted(one.lower().partition("@")[0] for one in recipients)


def test_the_mail_has_a_link_and_no_answer(site_with, server):
    site = site_with(server)
    reference = report(site)
    assert told(site, server) == ["desk"]
    (mail,) = server.mails
    assert (mail["From"], mail["To"]) == ("Forms <forms@example.org>", "desk@example.org")
    assert mail["Subject"] == f"Near miss: record {reference} is new"
    assert f"https://forms.test/admin?record={reference}" in mail.get_content().splitlines()
    everything = f"{mail.items()} {mail.get_content()} {logged(site)[0].delivery.data}"
    assert "xanthok" not in everything and "Low" not in everything


def test_people_are_told_once_when_their_rule_comes_to_hold(site_with, server):
    site = site_with(server, alerts=ALERTS)
    admin, reference = add_user(site, "ann", "admin"), report(site)
    assert told(site, server) == ["desk"]
    report(site, "High")
    assert told(site, server) == ["boss", "desk"]
    for change, expected in [
        ({"severity": "High"}, ["boss", "desk"]),
        ({"story": "More"}, []),
        ({"severity": "Low"}, []),
    ]:
        edit_record(site, admin, reference, change)
        assert told(site, server) == expected
    assert server.mails[-1]["Subject"].endswith("has changed")


def test_restoring_a_version_tells_the_people_of_the_records_present_form(site_with, server):
    site = site_with(server, alerts='{to: left@example.org, when: severity == "High"}')
    admin, reference = add_user(site, "ann", "admin"), report(site, "High")
    assert told(site, server) == ["left"]
    site = site_with(server, alerts='{to: newcomer@example.org, when: severity == "High"}')
    site.now.advance(days=1)
    edit_record(site, admin, reference, {"severity": "Low"})
    Keeping(site, admin).restore(reference, 1, 2, "It was high")
    assert told(site, server) == ["newcomer"]


@pytest.mark.sqlite
@pytest.mark.parametrize("joint", ["\r\n", "\u2028", " =?utf-8?q?=0D=0A?="])
def test_a_title_cannot_add_a_header(site_with, server, joint):
    site = site_with(server, title=f"Unfälle{joint}Bcc: eve@example.org")
    report(site)
    assert told(site, server) == ["desk"]
    (mail,) = server.mails
    assert "Bcc" not in mail and mail["Subject"].startswith("Unfälle ") and "Bcc: eve" in mail["Subject"]


@pytest.mark.sqlite
def test_alerts_wait_for_a_server_and_are_retried_when_it_refuses(site_with, server):
    without = site_with(server, smtp_host=None)
    report(without)
    assert Sender(without).send_due() == (0, 0)
    site, server.refusal = site_with(server), "451 Later"
    site.now.advance(minutes=1)
    assert told(site, server) == [] and "code 451" in last_outcome(site)
    server.refusal = None
    site.now.advance(minutes=1)
    assert told(site, server) == ["desk"]


@pytest.mark.sqlite
def test_starttls_is_never_done_without(site_with, server):
    site = site_with(server, smtp_security="starttls")
    report(site)
    assert told(site, server) == [] and "does not offer STARTTLS" in last_outcome(site)


@pytest.mark.sqlite
@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize(
    ("security", "trusted", "password", "outcome"),
    [
        ("starttls", True, SMTP_PASSWORD, "Taken"),
        ("starttls", True, "wrong", "refused the username or password"),
        ("starttls", False, SMTP_PASSWORD, "certificate is not trusted"),
        ("tls", True, None, "Taken"),
        ("tls", False, None, "certificate is not trusted"),
    ],
)
def test_an_encrypted_server_is_verified(site_with, tmp_path, monkeypatch, security, trusted, password, outcome):
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "tls.pem"))
    with MailServer(certified(tmp_path / "tls.pem", "localhost"), implicit=security == "tls") as server:
        account = {"smtp_username": "forms", "smtp_password": password}
        site = site_with(server, smtp_host="localhost", smtp_security=security, **account)
        report(site)
        assert told(site, server) == (["desk"] if outcome == "Taken" else [])
    assert outcome in last_outcome(site)


@pytest.mark.parametrize(
    ("alerts", "fault"),
    [
        ("[{to: safety}]", "must be an email address"),
        ('[{to: ["a@example.org\\nBcc: eve@example.org"]}]', "must be an email address"),
        ("[{to: a@example.org, when: danger}]", "no field named “danger”"),
        ("[{when: severity}]", "to"),
    ],
)
def test_a_faulty_alert_is_named_with_its_line(alerts, fault):
    with pytest.raises(BrokenForm, match=f"line 6: .*{fault}"):
        parse_form(FORM.format(title="Near miss", alerts=alerts))


def test_a_mail_server_needs_a_sender(monkeypatch):
    monkeypatch.setenv("FORMTALK_SMTP_HOST", "127.0.0.1")
    with pytest.raises(BadSettings, match="FORMTALK_SMTP_FROM: must be the address"):
        load_settings()
