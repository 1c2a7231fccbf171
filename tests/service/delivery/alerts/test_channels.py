import io
import logging

import pytest

from formtalk.errors import BadInput, BrokenForm
from formtalk.forms.loading import parse_form
from formtalk.forms.rules.references import dependents
from formtalk.forms.versions.comparing import differences
from formtalk.forms.versions.reshaping import Rename, edited
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.delivery.alerts.channels import Channels
from formtalk.service.delivery.sending import Sender
from formtalk.service.delivery.webhooks import Webhooks
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.following.staff_fields import StaffFields
from formtalk.service.operations import doctor
from formtalk.service.operations.backup import Backups
from formtalk.store.tables import audit_log
from tests.support.alerting import FORM, TOKEN, add_channel, alerting_site, mailing, report
from tests.support.receivers import Receiver, certified, last_outcome, logged
from tests.support.sites import add_user, edit_record, make_site, setting

pytestmark = pytest.mark.usefixtures("database_kind")
PLAIN = "alerts: channel:safety"


def posts(site, receiver):
    Sender(site).send_due()
    requests, receiver.requests = receiver.requests, []
    return [one.message["text"] for one in requests]


def test_an_alert_reaches_teams_over_https_with_a_link_and_no_answer(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "tls.pem"))
    site = alerting_site(tmp_path, PLAIN)
    with Receiver(certified(tmp_path / "tls.pem", "localhost")) as receiver:
        Channels(site, OPERATOR).add("#Safety", f"workflows://localhost:{receiver.port}/flow/{TOKEN}")
        reference = report(site)
        assert Sender(site).send_due() == (1, 0)
    (request,) = receiver.requests
    title, body = (block["text"] for block in request.message["attachments"][0]["content"]["body"])
    assert request.path.endswith(f"sig={TOKEN}") and title == f"Near miss: record {reference} is new"
    assert body.endswith(f"[Sign in to read it](https://forms.test/admin?record={reference})")
    assert not any(answer in request.body.decode() for answer in ("xanthok", "Zebedee", "Low"))


def test_each_recipient_gets_just_the_answers_chosen_for_it_as_they_were_saved(tmp_path, receiver, server):
    keys = """alerts:
      - {to: [channel: safety, boss@example.org], include: severity}
      - {to: Boss@example.org, include: [story], when: severity == "High"}"""
    site = alerting_site(tmp_path, keys, **mailing(server))
    add_channel(site, receiver)
    edit_record(site, add_user(site, "ann", "admin"), report(site, "High", "It fell.\nSign in"), {"severity": "Low"})
    (post,), (mail,) = posts(site, receiver), server.mails
    assert "\nSeverity: High\n" in post and "fell" not in post
    assert mail.get_content().splitlines()[2:4] == ["What happened to …: It fell. Sign in", "Severity: High"]
    assert "Zebedee" not in post + mail.get_content()


def test_an_alert_and_a_digest_can_wait_for_a_staff_answer_and_carry_it(tmp_path, receiver):
    told = "to: 'channel:safety', when: cause == 'Ice', include: cause"
    form = FORM + "  - {name: cause, type: text, staff: true}\n"
    site = alerting_site(tmp_path, f"alerts: [{{{told}}}, {{{told}, digest: daily}}]", form)
    add_channel(site, receiver)
    reference = report(site)
    assert posts(site, receiver) == []
    StaffFields(site, add_user(site, "ann", "admin")).fill(reference, 1, {"cause": "Ice"})
    (post,) = posts(site, receiver)
    assert "has changed" in post and "\nCause: Ice\n" in post
    site.now.advance(days=1)
    assert f"{reference} · Cause: Ice" in posts(site, receiver)[0]


def test_the_log_holds_no_answer_and_erasing_removes_what_is_sent_or_waiting(tmp_path, receiver):
    site = alerting_site(tmp_path, "alerts: {to: 'channel:safety, channel:later', include: story}")
    add_channel(site, receiver)
    reference, keeping = report(site), Keeping(site, add_user(site, "ann", "admin"))
    assert "xanthok" in posts(site, receiver)[0]
    assert sorted(one.delivery.state for one in logged(site)) == ["delivered", "waiting"]
    assert "xanthok" not in str([(one.delivery.data, one.attempts) for one in logged(site)])
    keeping.move_to_bin([reference])
    keeping.erase([reference])
    add_channel(site, receiver, "later")
    assert logged(site) == [] and posts(site, receiver) == []


def test_an_urgent_notice_is_posted_once_with_its_chosen_answers(tmp_path, receiver):
    site = alerting_site(tmp_path, "urgent: {say: Leave now., phrases: gas leak, to: 'channel:safety', include: who}")
    add_channel(site, receiver)
    draft_id = Drafting(site, guest := Actor()).start("miss")
    Chat(site, guest).edit(draft_id, setting({"who": "Zebedee"}))
    for story in ("There is a gas leak", "Really, a gas leak"):
        Chat(site, guest).edit(draft_id, setting({"story": story}))
    (post,) = posts(site, receiver)
    assert post.startswith("Urgent: Near miss\n") and "\nWho: Zebedee\n" in post and "leak" not in post
    assert post.endswith(f"/admin?urgent={draft_id}")


def test_alerts_wait_for_their_channel_and_are_never_mailed(tmp_path, receiver, server):
    site = alerting_site(tmp_path, PLAIN, **mailing(server))
    report(site)
    assert Sender(site).send_due() == (0, 0)
    assert [(one.ok, "name safety" in one.text) for one in doctor._channels(site.settings)] == [(False, True)]
    assert Webhooks(site, OPERATOR).overview().counts == {("channel:safety", "waiting"): 1}
    add_channel(site, receiver)
    assert len(posts(site, receiver)) == 1 and not server.mails and doctor._channels(site.settings)[0].ok


@pytest.mark.parametrize(("status", "outcome"), [(500, "500"), (302, "Redirects are not followed"), (410, "no more.")])
def test_a_failure_is_retried_and_the_address_is_nowhere(tmp_path, receiver, caplog, status, outcome):
    caplog.set_level(logging.DEBUG)
    site, receiver.answer = alerting_site(tmp_path, PLAIN), status
    Channels(site, OPERATOR).send_test(add_channel(site, receiver))
    assert len(posts(site, receiver)) == 1 and outcome in last_outcome(site)
    receiver.answer = 200
    site.now.advance(minutes=1)
    assert posts(site, receiver)[0].startswith("A test from Formtalk") and last_outcome(site) == "200 OK"
    with site.database.reading() as connection:
        audited = connection.execute(audit_log.select()).all()
    assert audited and TOKEN not in f"{caplog.text} {logged(site)} {audited} {Webhooks(site, OPERATOR).overview()}"


def test_a_channel_that_is_posted_to_too_fast_is_left_in_peace_and_mail_goes_on(tmp_path, receiver, server):
    site = alerting_site(tmp_path, "alerts: channel:safety, boss@example.org", **mailing(server))
    add_channel(site, receiver)
    references, receiver.answer = [report(site) for _ in range(3)], 429
    assert len(posts(site, receiver)) == 1 and len(server.mails) == 3
    receiver.answer = 200
    site.now.advance(seconds=14)
    assert posts(site, receiver) == []
    site.now.advance(seconds=1)
    assert sorted(post.split()[3] for post in posts(site, receiver)) == sorted(references)


def test_a_private_address_is_refused_when_given_and_when_a_name_leads_to_it(tmp_path, receiver):
    site = alerting_site(tmp_path, PLAIN, webhook_networks="")
    with pytest.raises(BadInput, match="private network"):
        add_channel(site, receiver)
    add_channel(site, receiver, host="chat.test")
    report(site)
    assert Sender(site, lambda name: ["127.0.0.1"]).send_due() == (0, 1)
    assert "private network" in last_outcome(site) and not receiver.requests


def test_a_name_is_taken_once_and_a_channel_can_be_moved_and_removed(tmp_path, receiver):
    site = alerting_site(tmp_path, PLAIN)
    channels = Channels(site, OPERATOR)
    add_channel(site, receiver)
    for name, cause in (("Safety", "already"), ("", "Give the channel a name"), ("a/b", "Give the channel a name")):
        with pytest.raises(BadInput, match=cause):
            add_channel(site, receiver, name)
    report(site)
    channels.change("safety", f"mmost://127.0.0.1:{receiver.port}/another")
    assert Sender(site).send_due() == (1, 0) and receiver.requests[0].path == "/hooks/another"
    channels.remove("safety")
    assert channels.services() == {} and logged(site) == []


def test_a_restored_backup_sends_what_was_waiting(tmp_path, receiver):
    site, backup = alerting_site(tmp_path, "alerts: {to: 'channel:safety', include: story}"), io.BytesIO()
    add_channel(site, receiver)
    report(site)
    Backups(site, OPERATOR).write(backup)
    copy = make_site(tmp_path / "copy", site.now, webhook_networks="127.0.0.1")
    Backups(copy, OPERATOR).restore(io.BytesIO(backup.getvalue()))
    assert "xanthok" in posts(copy, receiver)[0]


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("alert", "fault"),
    [
        (f"to: 'https://hooks.slack.com/services/T/B/{TOKEN}'", "which is a secret"),
        ("to: a@example.org, include: [storey]", "no field named “storey”"),
        ("to: a@example.org, hour: 9", "only to an alert with `digest`"),
        ("to: a@example.org, digest: daily, weekday: Friday", "`digest: weekly`"),
        ("to: a@example.org, digest: Daily, timezone: Mars", "not a time zone"),
    ],
)
def test_a_faulty_alert_is_named(alert, fault):
    with pytest.raises(BrokenForm, match=fault) as refusal:
        parse_form(f"{FORM}alerts: {{{alert}}}")
    assert TOKEN not in str(refusal.value)


@pytest.mark.sqlite
def test_chosen_answers_follow_a_new_name_and_count_as_depending_on_their_field():
    form = parse_form(FORM + "alerts: {to: 'Channel: Safety', include: 'story, severity'}")
    assert dependents(form, form.by_name["story"]) == ["The alert to channel:safety"]
    assert edited(form, Rename(("story",), "account")).alerts[0].include == ("account", "severity")


@pytest.mark.sqlite
def test_whoever_publishes_reads_which_answers_will_leave():
    later = parse_form(FORM + "alerts: {to: 'channel:safety', include: 'story, who', digest: weekly}")
    (change,) = differences(parse_form(FORM + PLAIN), later)
    assert change.before == "to channel:safety · at once · with no answers"
    assert change.after == "to channel:safety · weekly on Monday at 08:00 UTC · with the answers to story, who"
