"""One round of work: invite, crash, answer, remind, assign, close and file. Mail and webhooks go over TLS."""

import re
from collections import Counter
from datetime import UTC, datetime
from queue import Queue

import pytest
from playwright.sync_api import expect
from sqlalchemy import update
from standardwebhooks.webhooks import Webhook
from typer.testing import CliRunner

from formtalk.cli.main import app
from formtalk.service.access import OPERATOR
from formtalk.service.delivery.alerts.channels import Channels
from formtalk.service.delivery.webhooks import Webhooks
from formtalk.service.inviting.following_up import FollowingUp
from formtalk.service.people.managing_users import People
from formtalk.store.tables import deliveries
from tests.support.browsing import Server
from tests.support.inviting import MAIL, with_forms
from tests.support.printing import pages_of, text_of
from tests.support.receivers import SMTP_PASSWORD, MailServer, Receiver, certified
from tests.support.sites import add_user, make_site
from tests.support.waiting import eventually

FORM = """
id: desks
title: Desk check
locale: en-GB
access: signed_in
fields:
  - {name: name, type: name, required: true}
  - {name: desk, type: integer, required: true}
  - {name: screens, type: integer, required: true}
  - {name: chair, type: choice, choices: [Fine, Broken], required: true}
  - {name: outcome, type: choice, choices: [Repaired, Replaced], staff: true, required: true}
alerts:
  - {to: "channel:facilities", when: chair == "Broken", include: [desk]}
"""
EVERYONE = [f"person{desk}@example.org" for desk in range(500)]
NAMES = {7: "Zoë O'Brien", 250: "Ada Lovelace", 499: "Bo Peep"}
PEOPLE = "Name,Email,Desk\n" + "".join(f"{NAMES.get(n, 'Cy Young')},{one},{n}\n" for n, one in enumerate(EVERYONE))
PATIENCE = 600


class FatalMailServer(MailServer):
    """It kills the app twice while a mail is in flight: once having kept that mail, and once not."""

    def __init__(self, tls):
        super().__init__(tls)
        self.keeps_the_mail_after, self.in_flight, self.app = {150: True, 350: False}, Queue(), None

    async def handle_DATA(self, server, session, envelope):
        if (keeps := self.keeps_the_mail_after.pop(len(self.mails), None)) is None:
            return await super().handle_DATA(server, session, envelope)
        self.app.__exit__()
        if keeps:
            await super().handle_DATA(server, session, envelope)
        self.in_flight.put(envelope.rcpt_tos[0])
        return "451 Nobody hears this"


@pytest.fixture
def tls(tmp_path):
    return certified(tmp_path / "tls.pem", "127.0.0.1")


@pytest.fixture
def mailbox(tls, caplog):
    caplog.set_level("ERROR", "mail.log")  # aiosmtpd warns at every sign-in
    with FatalMailServer(tls) as running:
        yield running


@pytest.fixture
def receiver(tls):
    with Receiver(tls) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request, browser, tmp_path, mailbox):
    url = request.getfixturevalue("postgresql_url")() if request.param == "postgresql" else "sqlite:///test.db"
    shared = {"database_url": url, "forms_dir": with_forms(tmp_path, FORM), "webhook_networks": "127.0.0.1"}
    settings = shared | MAIL | {"smtp_port": mailbox.port, "smtp_security": "starttls", "organisation": "Acme"}
    settings |= {"smtp_username": "forms", "smtp_password": SMTP_PASSWORD}
    environment = {f"FORMTALK_{name.upper()}": str(value) for name, value in settings.items()}
    mailbox.app = running = Server(tmp_path, SSL_CERT_FILE=str(tmp_path / "tls.pem"), **environment)
    running.site = make_site(tmp_path, lambda: datetime.now(UTC), **shared)
    with running:
        yield running
    running.site.database.close()
    assert "Traceback" not in running.console, running.console


def come_back_later(server):
    """As if the killed sender's five minutes on its mail had run out."""
    with server.site.database.writing() as connection:
        now = datetime.now(UTC)
        assert connection.execute(update(deliveries).where(deliveries.c.due_at > now).values(due_at=now)).rowcount == 1
    server.__enter__()


def wait_for_mails(server, mailbox, number):
    eventually(lambda: len(mailbox.mails) >= number, PATIENCE)
    eventually(lambda: not FollowingUp(server.site, OPERATOR).roll(1).pending)


def link_in(mail, parameter):
    """Without its host, which is localhost where the browser's cookies are for 127.0.0.1."""
    return re.search(rf"http://localhost:\d+(/\S*\?{parameter}=\S+)", mail.get_content())[1]


def pdf_from(someone):
    with someone.page.expect_download() as download:
        someone.page.get_by_role("button", name="PDF").click()
    return text_of(download.value.path().read_bytes())


def test_500_are_invited_the_rest_are_reminded_and_a_record_is_assigned_closed_and_filed(
    server, person, mailbox, receiver
):
    site, address = server.site, f"https://127.0.0.1:{receiver.port}"
    add_user(site, "root", "admin")
    add_user(site, "sam", "reviewer", ["desks"])
    People(site, OPERATOR).set_email("sam", "sam@example.org")
    webhook = Webhooks(site, OPERATOR).add(f"{address}/records")
    Channels(site, OPERATOR).add("facilities", f"{address}/hooks/facilities")

    admin = person(server).open("/admin-invitations?new=desks").sign_in("root")
    file = {"name": "people.csv", "mimeType": "text/csv", "buffer": PEOPLE.encode()}
    admin.page.locator("input[type=file]").set_input_files(file)
    admin.click("Invite 500 people")
    kept = mailbox.in_flight.get(timeout=PATIENCE)
    come_back_later(server)
    mailbox.in_flight.get(timeout=PATIENCE)
    come_back_later(server)
    wait_for_mails(server, mailbox, 501)
    assert Counter(mailbox.recipients) == Counter([*EVERYONE, kept])
    links = {mail["To"]: link_in(mail, "invite") for mail in mailbox.mails}
    assert len(set(links.values())) == len({mail["Message-ID"] for mail in mailbox.mails}) == 500

    guest, references = person(server, viewport={"width": 390, "height": 800}), {}
    for desk, answers in {7: ("3", "Broken"), 250: ("1", "Fine"), 499: ("2", "Fine")}.items():
        guest.open(links[EVERYONE[desk]]).say(*answers)
        expect(guest.draft).not_to_contain_text("Outcome")
        guest.click("Save")
        expect(guest.receipt).to_contain_text(NAMES[desk])
        references[desk] = guest.page.locator(".ft-reference").inner_text()
    guest.open(links[EVERYONE[10]]).say("2")
    expect(guest.open(links[EVERYONE[11]]).field("desk")).to_contain_text("11")  # only opened, as a mail scanner does

    progress = admin.open("/admin-invitations?list=1").page.get_by_role("region", name="Progress")
    expect(progress).to_contain_text(re.compile(r"500 invited\s+496 not started\s+1 started\s+3 finished"))
    admin.click("Remind 497 people")
    admin.click("Send")
    wait_for_mails(server, mailbox, 501 + 497)
    reminders = mailbox.mails[501:]
    assert sorted(mail["To"] for mail in reminders) == sorted(set(EVERYONE) - {EVERYONE[desk] for desk in NAMES})
    assert all(mail["Subject"].startswith("Reminder") for mail in reminders)
    assert all(link_in(mail, "invite") == links[mail["To"]] for mail in reminders)
    assert [mail["To"] for mail in reminders if "made a start" in mail.get_content()] == [EVERYONE[10]]

    broken = references[7]
    admin.open(f"/admin?record={broken}").choose("Assignee", "sam")
    admin.click("Assign")
    eventually(lambda: len(mailbox.mails) > 998)
    assert mailbox.recipients[998:] == ["sam@example.org"]
    sam = person(server).open("/admin?form=desks").sign_in("sam")
    rows = sam.main.get_by_role("link", name=re.compile("|".join(references.values())))
    expect(rows).to_have_count(3)
    sam.main.get_by_role("radio", name="Mine").click()
    expect(rows).to_have_text([broken])
    sam.open(link_in(mailbox.mails[998], "record"))
    expect(sam.main).to_contain_text("Needed to close it: Outcome.")
    sam.choose("Outcome", "Replaced")
    expect(sam.main).to_contain_text("Not saved yet.")
    sam.click("Save and approve")
    expect(sam.main).to_contain_text(f"Marked {broken} as “Approved”.")
    sam.wait_for_run()
    filed = pdf_from(sam)
    assert "Name Zoë O'Brien Desk 7 Screens 3 Chair Broken" in filed and "Outcome Replaced" in filed
    assert all(words in filed for words in ("Acme", "Desk check", broken, "Version 2", "Approved"))
    own = {"FORMTALK_DATABASE_URL": site.settings.database_url, "FORMTALK_FORMS_DIR": str(site.settings.forms_dir)}
    assert CliRunner().invoke(app, ["export", "desks", "--out", "all.pdf"], env=own).exit_code == 0
    pages = pages_of((server.folder / "all.pdf").read_bytes())
    on_each = [[desk for desk in NAMES if f"Name {NAMES[desk]} Desk {desk} " in page] for page in pages]
    assert sorted(on_each) == [[7], [250], [499]]

    def told():
        signed = [one for one in receiver.requests if one.path == "/records"]
        return [Webhook(webhook.secret).verify(one.body, one.headers) for one in signed]

    eventually(lambda: any(one["data"]["status"] == "approved" for one in told()))
    assert [one["data"]["id"] for one in told() if one["type"] == "record.created"] == list(references.values())
    answers = {"name": "Zoë O'Brien", "desk": 7, "screens": 3, "chair": "Broken", "outcome": "Replaced"}
    assert told()[-1]["data"]["values"] == answers
    (alert,) = (one.message["text"] for one in receiver.requests if one.path == "/hooks/facilities")
    assert broken in alert and "Desk: 7" in alert and "Brien" not in alert
