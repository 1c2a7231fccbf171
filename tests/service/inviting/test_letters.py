"""Invitations and reminders, through the outbox to a real mail server."""

import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from formtalk.errors import BadInput, Stale
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.building.publishing import Publishing
from formtalk.service.delivery.sending import LEASE, Sender
from formtalk.service.inviting.following_up import FollowingUp
from formtalk.service.inviting.invited import Invited
from formtalk.service.inviting.inviting import Reminders
from formtalk.store.delivery.outbox import INVITATIONS
from tests.support.inviting import MAIL, PEOPLE, VISIT, finish, invite, key_in, start, with_forms
from tests.support.needs import ROOT
from tests.support.sites import save_record

BOTH = ["ada@example.org", "bo@example.org"]


def sent(site, mailbox):
    """To whom, since it was last asked."""
    before = len(mailbox.recipients)
    Sender(site).send_due()
    return sorted(mailbox.recipients[before:])


def to(mailbox, address):
    return [mail for mail in mailbox.mails if mail["To"] == address][-1]


def test_each_person_gets_their_own_link_in_their_language_and_no_answers(site, mailbox):
    site.settings = site.settings.model_copy(update={"organisation": "Acme"})
    _, (ada, bo) = invite(site, send=True)
    assert sent(site, mailbox) == BOTH
    english, spanish = (to(mailbox, address) for address in BOTH)
    assert english["Subject"] == "Please fill in “Site visit”"
    assert english.get_content().splitlines()[:7:2] == [
        "Acme invites you to fill in “Site visit”.",
        "Tell us how the visit went.",
        f"https://forms.example.org/?invite={ada}",
        "This link is for you alone, so please don't pass it on. It works until 14 August 2026.",
    ]
    assert spanish["Subject"] == "Le invitamos a rellenar «Visita»"
    assert key_in(spanish.get_content()) == bo and "14 de agosto de 2026" in spanish.get_content()
    assert "Lovelace" not in english.get_content()


def test_mailing_needs_a_mail_server_and_then_nobody_is_invited(site):
    with pytest.raises(BadInput, match="FORMTALK_SMTP_HOST"):
        invite(site, send=True)
    assert FollowingUp(site, OPERATOR).lists() == []


def test_a_reminder_goes_once_to_the_rest_and_not_to_one_who_finished_while_it_waited(site, mailbox):
    following = FollowingUp(site, OPERATOR)
    list_id, (ada, bo) = invite(site, message="See you on Friday.")
    assert (following.send(list_id), following.send(list_id), following.remind(list_id)) == (2, 0, 0)
    assert sent(site, mailbox) == BOTH
    start(site, ada)
    assert (following.send(list_id), following.remind(list_id)) == (0, 2)
    finish(site, bo)
    assert sent(site, mailbox) == ["ada@example.org"]
    reminder = mailbox.mails[-1]
    assert reminder["Subject"] == "Reminder: please fill in “Site visit”" and key_in(reminder.get_content()) == ada
    assert "made a start" in reminder.get_content() and "See you on Friday." in reminder.get_content()
    assert [one.mails for one in following.roll(list_id).people] == [2, 1]


def test_the_sender_sleeps_until_a_scheduled_reminder_and_two_senders_send_it_once(site, mailbox):
    _, (ada, _) = invite(site, send=True, reminders=Reminders(3, 2))
    sent(site, mailbox)
    finish(site, ada)
    assert abs(Sender(site).lanes()[INVITATIONS] - site.now() - timedelta(days=3)) < timedelta(seconds=5)
    site.now.advance(days=2)
    assert sent(site, mailbox) == []
    site.now.advance(days=9)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda sender: sender.send_due(), [Sender(site)] * 2))
    assert mailbox.recipients[2:] == ["bo@example.org"] and sent(site, mailbox) == []
    site.now.advance(days=3)
    assert sent(site, mailbox) == ["bo@example.org"]
    assert Sender(site).lanes()[INVITATIONS] is None


def test_nothing_is_sent_for_links_that_expired_or_a_form_that_closed(site, mailbox):
    with pytest.raises(BadInput, match="expire before"):
        invite(site, last_day=date(2026, 7, 16), reminders=Reminders(7, 1))
    list_id, _ = invite(site, send=True, last_day=date(2026, 7, 20), reminders=Reminders(2, 5))
    Publishing(site, OPERATOR).set_closed("visit", True)
    site.now.advance(days=2)
    assert sent(site, mailbox) == []
    Publishing(site, OPERATOR).set_closed("visit", False)
    assert FollowingUp(site, OPERATOR).roll(list_id).unmailed == 2
    site.now.advance(days=9)
    assert sent(site, mailbox) == [] and Sender(site).lanes()[INVITATIONS] is None
    with pytest.raises(Stale, match="expired"):
        FollowingUp(site, OPERATOR).remind(list_id)


def test_an_admin_stops_the_mail_of_one_person_or_of_all(site, mailbox):
    following = FollowingUp(site, OPERATOR)
    list_id, _ = invite(site, send=True, reminders=Reminders(1, 3))
    following.set_stopped(following.roll(list_id).people[0].id, True)
    assert sent(site, mailbox) == ["bo@example.org"]
    assert following.remind(list_id) == following.stop_mail(list_id) == 1
    site.now.advance(days=2)
    assert sent(site, mailbox) == [] and Sender(site).lanes()[INVITATIONS] is None


def test_an_invitee_stops_their_mail_which_no_admin_undoes_and_can_still_answer(site, mailbox):
    following, invited = FollowingUp(site, OPERATOR), Invited(site, Actor())
    list_id, (ada, _) = invite(site, send=True)
    sent(site, mailbox)
    stop = key_in(to(mailbox, "ada@example.org").get_content(), "stop")
    assert not invited.look(stop, "stop").is_stopped and following.remind(list_id) == 2
    invited.set_stopped(stop, True)
    assert sent(site, mailbox) == ["bo@example.org"]
    with pytest.raises(Stale, match="Only they"):
        following.set_stopped(following.roll(list_id).people[0].id, False)
    start(site, ada)
    invited.set_stopped(stop, False)
    assert following.remind(list_id) == 2


def test_a_stop_holds_for_the_addresses_other_invitations_and_for_later_lists(site, mailbox):
    list_id, _ = invite(site, "name,email\nCy Young,pa@example.org\nDi Young,PA@example.org\n", send=True)
    sent(site, mailbox)
    Invited(site, Actor()).set_stopped(key_in(mailbox.mails[0].get_content(), "stop"), True)
    assert FollowingUp(site, OPERATOR).remind(list_id) == 0
    invite(site, "name,email\nEd Young,Pa@example.org\nBo Peep,bo@example.org\n", send=True)
    assert sent(site, mailbox) == ["bo@example.org"]


def test_a_refused_mail_is_shown_and_tried_again(site, mailbox):
    list_id, _ = invite(site, "email\nada@example.org\n", send=True)
    mailbox.refusal = "451 Later"
    assert Sender(site).send_due() == (0, 1)
    (pending,) = FollowingUp(site, OPERATOR).roll(list_id).pending.values()
    assert (pending.failed, pending.trouble) == (False, "The mail server refused the mail, with code 451.")
    mailbox.refusal = None
    site.now.advance(minutes=1)
    assert sent(site, mailbox) == ["ada@example.org"] and not FollowingUp(site, OPERATOR).roll(list_id).pending


def test_an_alert_does_not_wait_behind_invitations(site, mailbox, tmp_path):
    with_forms(tmp_path, VISIT + "alerts: safety@example.org\n")
    invite(site, send=True)
    save_record(site, OPERATOR, "visit", {"name": "Cy Young", "verdict": "Bad"})
    assert list(Sender(site).drain(None)) == [True] and mailbox.recipients == ["safety@example.org"]


def test_killing_the_sender_among_500_loses_no_mail_repeats_one_and_only_the_rest_are_reminded(site, mailbox):
    site.now.now = datetime.now(UTC) - timedelta(minutes=1)
    everyone = [f"person{number}@example.org" for number in range(500)]
    list_id, keys = invite(site, "name,email\n" + "".join(f"Ada Lovelace,{one}\n" for one in everyone), send=True)
    own = {"database_url": site.settings.database_url, "forms_dir": site.settings.forms_dir, "smtp_port": mailbox.port}
    environment = {f"FORMTALK_{name.upper()}": str(value) for name, value in (own | MAIL).items()}
    environment |= {"PYTHONPATH": str(ROOT / "core")}

    class KillsAtTheWorstMoment(list):
        """The server has the mail, and the sender never hears so."""

        def append(self, mail):
            super().append(mail)
            if len(self) == 200:
                sender.kill()
                sender.wait()

    mailbox.mails = KillsAtTheWorstMoment()
    sender = subprocess.Popen([sys.executable, "-m", "formtalk", "deliver"], env=os.environ | environment)
    assert sender.wait() < 0 and len(mailbox.mails) == 200
    site.now.now = datetime.now(UTC) + LEASE
    assert Sender(site).send_due() == (301, 0)
    assert Counter(mailbox.recipients) == Counter([*everyone, mailbox.recipients[199]])
    assert {mail["To"]: key_in(mail.get_content()) for mail in mailbox.mails} == dict(zip(everyone, keys, strict=True))
    assert len({mail["Message-ID"] for mail in mailbox.mails}) == 500
    for key in keys[:5]:
        finish(site, key)
    FollowingUp(site, OPERATOR).remind(list_id)
    assert sent(site, mailbox) == sorted(everyone[5:])


def test_links_that_were_only_made_are_mailed_when_their_rows_are_sent_later(site, mailbox):
    list_id, (ada, _) = invite(site)
    only_ada = PEOPLE.rpartition("Bo Peep")[0]
    for _again in range(2):
        assert invite(site, only_ada, send=True, message="By Friday, please.") == (None, [ada])
        Sender(site).send_due()
    FollowingUp(site, OPERATOR).send(list_id, "By Monday, please.")
    Sender(site).send_due()
    assert mailbox.recipients == ["ada@example.org", "bo@example.org"]
    first, second = (mail.get_content() for mail in mailbox.mails)
    assert key_in(first) == ada and "By Friday" in first and "By Monday" in second


@pytest.mark.parametrize(
    ("address", "one_click"),
    [
        ("https://forms.a-rather-long-name-of-a-clinic.example.org/patients", "List-Unsubscribe=One-Click"),
        ("http://forms.example.org", None),
        ("https://clinic.streamlit.app", None),
    ],
)
def test_a_mail_program_finds_the_link_to_stop_in_a_header_of_each_mail(site, mailbox, address, one_click):
    site.settings = site.settings.model_copy(update={"public_url": address})
    list_id, _ = invite(site, send=True)
    sent(site, mailbox)
    FollowingUp(site, OPERATOR).remind(list_id)
    assert sent(site, mailbox) == BOTH and len(mailbox.mails) == 4
    for mail in mailbox.mails:
        as_sent = dict(mail.raw_items())
        assert as_sent["List-Unsubscribe"] == f"<{address}/?stop={key_in(mail.get_content(), 'stop')}>"
        assert as_sent.get("List-Unsubscribe-Post") == one_click
