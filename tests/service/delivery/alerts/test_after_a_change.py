"""A draft may be weeks older than its form's alerts, and an alert may wait for days. Today's form decides."""

import pytest

from formtalk.service.access import Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.delivery.sending import Sender
from tests.support.alerting import FORM, alerting_site, mailing, report
from tests.support.following import held
from tests.support.sites import add_user, confirm, setting

pytestmark = pytest.mark.usefixtures("database_kind")
BEFORE = """
alerts:
  - {to: [left@example.org, stays@example.org], include: [story, severity]}
assign: [{to: ann, due_days: 9}]
"""
RENAMED = FORM.replace("{name: severity,", "{name: grade, was: [severity],") + "  - {name: extra, type: integer}\n"
AFTER = """
alerts:
  - {to: [new@example.org, stays@example.org], include: [grade], when: grade == "High" and extra == blank}
  - {to: never@example.org, when: extra > 1}
assign: [{to: bob, when: grade == "High"}]
"""


def sent(site, server):
    site.now.advance(minutes=1)
    Sender(site).send_due()
    return {mail["To"]: mail.get_content() for mail in server.mails}


def test_a_draft_that_was_begun_earlier_is_told_of_and_assigned_as_the_form_says_now(tmp_path, server):
    site, guest = alerting_site(tmp_path, BEFORE), Actor()
    for name in ("ann", "bob"):
        add_user(site, name, "admin")
    draft_id = Drafting(site, guest).start("miss")
    Chat(site, guest).edit(draft_id, setting({"who": "Zebedee", "story": "A xanthok fell.", "severity": "High"}))
    site = alerting_site(tmp_path, AFTER, RENAMED, **mailing(server))
    confirm(site, guest, draft_id)
    mails = sent(site, server)
    assert sorted(mails) == ["new@example.org", "stays@example.org"]
    assert all("Severity: High" in text and "xanthok" not in text for text in mails.values())
    record = held(site, Drafting(site, guest).view(draft_id).record.reference)
    assert (record.assignee, record.due_on) == ("bob", None)


def test_a_waiting_alert_leaves_out_whoever_and_whatever_has_been_taken_out(tmp_path, server):
    report(alerting_site(tmp_path, BEFORE), "High")
    mails = sent(alerting_site(tmp_path, AFTER, RENAMED, **mailing(server)), server)
    assert list(mails) == ["stays@example.org"]
    assert "Severity: High" in mails["stays@example.org"] and "xanthok" not in mails["stays@example.org"]


def test_an_urgent_alert_always_goes_but_without_an_answer_that_has_been_taken_out(tmp_path, server):
    urgent = "urgent: [{say: Leave now., phrases: [smell gas], to: duty@example.org, include: [who, severity]}]"
    site, guest = alerting_site(tmp_path, urgent), Actor()
    draft_id = Drafting(site, guest).start("miss")
    Chat(site, guest).edit(draft_id, setting({"who": "Zebedee", "severity": "High"}))
    site = alerting_site(tmp_path, urgent.replace("who, ", ""), **mailing(server))
    Chat(site, guest).say(draft_id, "I smell gas")
    (text,) = sent(site, server).values()
    assert "Severity: High" in text and "Zebedee" not in text
