"""The clock starts on Wednesday 15 July 2026, at 10:00 UTC."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from formtalk.errors import BadInput
from formtalk.forms.alerts.periods import period_around
from formtalk.forms.parts import Alert
from formtalk.service.access import OPERATOR
from formtalk.service.delivery.sending import Sender
from formtalk.service.delivery.webhooks import Webhooks
from formtalk.service.desk.restoring_and_erasing import Keeping
from tests.support.alerting import FORM, add_channel, alerting_site, mailing, report
from tests.support.receivers import logged
from tests.support.sites import add_user, edit_record

pytestmark = pytest.mark.usefixtures("database_kind")
DAILY = "alerts: {to: boss@example.org, digest: daily}"


def mails_after(site, server, **time):
    site.now.advance(**time)
    Sender(site).send_due()
    mails, server.mails = server.mails, []
    return mails


def test_a_days_records_come_in_one_mail_and_a_quiet_day_has_none(tmp_path, server):
    site = alerting_site(tmp_path, DAILY, **mailing(server))
    first, second = report(site), report(site)
    assert Sender(site).lanes()[None] == datetime(2026, 7, 16, 8, 1, tzinfo=UTC)
    assert mails_after(site, server, hours=21) == []
    (mail,) = mails_after(site, server, hours=2)
    assert mail["Subject"] == "Near miss: 2 new records"
    opening = "2 new records in the day up to 16 July, 08:00 UTC. Waiting for review in all: 2."
    assert mail.get_content().splitlines()[:4] == [opening, "", first, second]
    assert mails_after(site, server, days=3) == [] and Sender(site).lanes()[None] is None
    edit_record(site, add_user(site, "ann", "admin"), first, {"severity": "High"})
    report(site)
    (mail,) = mails_after(site, server, days=1)
    assert mail["Subject"] == "Near miss: 1 new record and 1 changed record"
    assert f"{first} (changed)" in mail.get_content() and second not in mail.get_content()


def test_after_a_restart_two_processes_send_it_once(tmp_path, server):
    report(alerting_site(tmp_path, DAILY, **mailing(server)))
    sites = [alerting_site(tmp_path, DAILY, **mailing(server)) for _ in range(2)]
    for site in sites:
        report(site)
        site.now.advance(days=4)
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(lambda site: Sender(site).send_due(), sites)) == [(0, 0), (1, 0)]
    assert [mail["Subject"] for mail in server.mails] == ["Near miss: 3 new records"]


def test_a_weekly_digest_in_a_channel_keeps_to_its_rule_across_a_renaming(tmp_path, receiver):
    keys = """alerts: {to: 'channel:safety', digest: weekly, when: severity == "High", include: story}"""
    site = alerting_site(tmp_path, keys)
    add_channel(site, receiver)
    serious, slight = report(site, "High", "Tell @all"), report(site)
    renamed = FORM.replace("name: severity", "name: harm, was: severity")
    site = alerting_site(tmp_path, keys.replace("severity", "harm"), renamed)
    site.now.advance(days=4)
    assert Sender(site).send_due() == (0, 0)
    site.now.advance(days=1)
    assert Sender(site).send_due() == (1, 0)
    post = receiver.requests[0].message["text"]
    assert f"\n{serious} · What happened to …: Tell ＠all\n" in post and slight not in post
    assert "the week up to 20 July" in post and post.endswith("https://forms.test/admin?form=miss")


def test_a_long_digest_counts_all_and_lists_the_first(tmp_path, server, monkeypatch):
    monkeypatch.setattr("formtalk.service.delivery.alerts.digest._MOST_LISTED", 1)
    site = alerting_site(tmp_path, DAILY, **mailing(server))
    first, *_ = [report(site) for _ in range(3)]
    (mail,) = mails_after(site, server, days=1)
    assert "3 new" in mail["Subject"] and mail.get_content().splitlines()[2:4] == [first, "And 2 more."]


def test_nothing_is_sent_if_its_records_have_been_erased(tmp_path, server):
    site = alerting_site(tmp_path, DAILY, **mailing(server))
    reference, keeping = report(site), Keeping(site, add_user(site, "ann", "admin"))
    assert reference not in str(logged(site)[0].delivery.data)
    keeping.move_to_bin([reference])
    keeping.erase([reference])
    assert mails_after(site, server, days=1) == [] and logged(site) == []


@pytest.mark.parametrize(
    ("later", "sent"), [(DAILY.replace("boss", "heir"), 0), (DAILY.replace("}", ", hour: 17}"), 1)]
)
def test_it_goes_to_whoever_still_asks_for_it(tmp_path, server, later, sent):
    report(alerting_site(tmp_path, DAILY, **mailing(server)))
    assert len(mails_after(alerting_site(tmp_path, later, **mailing(server)), server, days=2)) == sent


def test_it_cannot_be_sent_early_which_would_lose_the_rest_of_its_day(tmp_path, server):
    site = alerting_site(tmp_path, DAILY, **mailing(server))
    report(site)
    with pytest.raises(BadInput, match="when its day or week has ended"):
        Webhooks(site, OPERATOR).resend(logged(site)[0].delivery.id)


@pytest.mark.sqlite
@pytest.mark.parametrize("digest", ["daily", "weekly"])
@pytest.mark.parametrize(("zone", "hour"), [("Europe/London", 1), ("America/Santiago", 0), ("Pacific/Kiritimati", 23)])
def test_a_years_periods_leave_no_gap_and_do_not_overlap(digest, zone, hour):
    alert = Alert(to=("a@example.org",), digest=digest, timezone=zone, hour=hour, weekday="sunday")
    period = period_around(datetime(2026, 1, 1, tzinfo=UTC), alert)
    while period.end.year < 2027:
        following = period_around(period.end, alert)
        assert following.start == period.end < following.end
        assert period_around(period.end - timedelta(seconds=1), alert) == period
        period = following
