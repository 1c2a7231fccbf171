from dataclasses import replace
from datetime import date

import pytest

from formtalk.errors import BadInput, NotAllowed
from formtalk.service.access import OPERATOR
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.delivery.sending import Sender
from formtalk.service.desk.browsing import Browsing
from formtalk.service.desk.record_details import Inspecting
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.desk.reviewing import Reviewing
from formtalk.service.following.assigning import Assigning
from formtalk.service.people.audit_log import AuditLog
from formtalk.service.people.managing_users import People
from formtalk.store.desk.assignments import Worklist
from formtalk.store.desk.browsing import Selection
from tests.support.calling import Program, refusal
from tests.support.following import NOT_URGENT, REPAIRS, held, repair, with_form, worked
from tests.support.receivers import logged
from tests.support.sites import add_user, confirm, setting

TOMORROW = date(2026, 7, 16)


def standing(site, reference):
    return (record := held(site, reference)).assignee, record.due_on


def activity(site, reference):
    return [one.text for one in Inspecting(site, OPERATOR).open(reference).comments if one.kind == "assignment"]


def listed(site, actor, **worklist):
    table = Browsing(site, actor).table(Selection("repairs", worklist=Worklist(**worklist)))
    return [row.record.reference for row in table.rows]


def test_the_first_rule_that_holds_decides_and_an_edit_applies_none(site, ada, tmp_path):
    site = with_form(site, tmp_path, REPAIRS + "  - {due_days: 10}\n")
    urgent, other = repair(site), repair(site, ada, NOT_URGENT)
    draft_id = Drafting(site, ada).edit_record(other)
    Chat(site, ada).edit(draft_id, setting({"heating_off": True}))
    confirm(site, ada, draft_id)
    assert [standing(site, one) for one in (urgent, other)] == [("gnu", TOMORROW), (None, date(2026, 7, 25))]
    assert activity(site, urgent) == ["Assigned to gnu. Due on 2026-07-16."]


@pytest.mark.parametrize("name", ["nobody", "ada"])
def test_a_rule_that_names_no_reviewer_still_saves_and_says_so(site, ada, tmp_path, name):
    site = with_form(site, tmp_path, REPAIRS.replace("Gnu", name))
    assert standing(site, reference := repair(site)) == (None, TOMORROW)
    assert activity(site, reference)[-1] == f"Not assigned: “{name}” is not a reviewer of this form."


def test_by_hand_what_is_left_out_stays_and_no_version_is_made(site, gnu):
    add_user(site, "root", "admin"), add_user(site, "otto", "reviewer", ["other"])
    assigning, reference = Assigning(site, gnu), repair(site)
    assert assigning.candidates("repairs") == ["gnu", "root"]
    for _ in range(2):
        assigning.assign([reference], assignee="Root")
    assert standing(site, reference) == ("root", TOMORROW)
    assigning.assign([reference], due_on=None)
    assigning.assign([reference], assignee=None)
    assert activity(site, reference)[1:] == ["Assigned to root.", "No due date.", "No longer assigned to root."]
    assert held(site, reference).version == 1 and AuditLog(site, OPERATOR).page(actions=["record_assigned"]).total == 4


def test_several_are_assigned_all_or_none(site, gnu, ada):
    assigning, both = Assigning(site, gnu), [repair(site, values=NOT_URGENT) for _ in range(2)]
    for wrong in ({"assignee": "ada"}, {"assignee": ""}, {"assignee": "a\0"}, {"due_on": date(26, 7, 1)}):
        with pytest.raises(BadInput):
            assigning.assign(both, **wrong)
    Keeping(site, OPERATOR).move_to_bin(both[1:])
    with pytest.raises(NotAllowed, match="in the bin"):
        assigning.assign(both, assignee="gnu")
    assert [standing(site, one) for one in both] == [(None, None)] * 2


def test_the_views_hold_open_records_and_overdue_begins_the_day_after_in_the_viewers_zone(site, gnu):
    mine, closed, binned, nobodys = worked(site), worked(site), worked(site), repair(site, values=NOT_URGENT)
    Reviewing(site, gnu).decide({closed: 2}, "approved")
    Keeping(site, OPERATOR).move_to_bin([binned])
    Assigning(site, gnu).assign([nobodys], due_on=date(2026, 7, 1))
    assert (listed(site, gnu, assignee="gnu"), listed(site, gnu, unassigned=True)) == ([mine], [nobodys])
    site.now.advance(days=1, hours=4)
    for zone, overdue in (("Europe/London", [nobodys]), ("Pacific/Auckland", [nobodys, mine])):
        browsing = Browsing(site, replace(gnu, timezone=zone))
        assert listed(site, gnu, due_before=browsing.today) == overdue
        assert [(one.mine, one.overdue) for one in browsing.forms()] == [(1, len(overdue))]


def test_the_assignee_gets_one_mail_with_links_and_no_answer_unless_they_did_it_themselves(site, gnu, mailbox):
    repair(site)
    People(site, OPERATOR).set_email("gnu", "gnu@example.org")
    by_rule, *by_hand = repair(site), *(repair(site, values=NOT_URGENT) for _ in range(3))
    Assigning(site, gnu).assign(by_hand[:1], assignee="gnu")
    for _ in range(2):
        Assigning(site, OPERATOR).assign(by_hand, assignee="gnu")
    Sender(site).send_due()
    assert mailbox.recipients == ["gnu@example.org"] * 2
    one, several = mailbox.mails
    assert one["Subject"] == f"Repairs: record {by_rule} is assigned to you" and "2026-07-16" in one.get_content()
    assert several["Subject"] == "Repairs: 2 records are assigned to you" and "boiler" not in several.get_content()
    assert [f"https://forms.test/admin?record={r}" in several.get_content() for r in by_hand] == [False, True, True]


def test_with_no_mail_server_the_mail_waits_in_the_log_as_an_alert_does(site):
    People(site, OPERATOR).set_email("gnu", "gnu@example.org")
    repair(site)
    Sender(site).send_due()
    assert [(one.delivery.recipient, one.delivery.state) for one in logged(site)] == [("gnu@example.org", "waiting")]


@pytest.mark.parametrize("wrong", ["gnu", "a@example.org, b@example.org", "a@example.org\nBcc: b", "channel:x"])
@pytest.mark.sqlite
def test_a_users_address_is_one_mailbox(site, wrong):
    with pytest.raises(BadInput):
        People(site, OPERATOR).set_email("gnu", wrong)


@pytest.mark.parametrize("leaving", [("disable",), ("set_role", "respondent"), ("set_role", "reviewer", ["other"])])
def test_someone_who_leaves_gives_up_their_open_records_and_a_closed_one_on_reopening(site, tmp_path, leaving):
    site = with_form(site, tmp_path, REPAIRS.replace("id: repairs", "id: other"))
    still_open, closed, reviewing = worked(site), worked(site), Reviewing(site, OPERATOR)
    reviewing.decide({closed: 2}, "approved")
    getattr(People(site, OPERATOR), leaving[0])("gnu", *leaving[1:])
    assert [standing(site, one) for one in (still_open, closed)] == [(None, TOMORROW), ("gnu", TOMORROW)]
    assert "can't review this form now" in activity(site, still_open)[-1]
    reviewing.decide({closed: 2}, "submitted")
    assert standing(site, closed) == (None, TOMORROW)


def test_a_program_assigns_and_lists(site, gnu):
    api, reference = Program(site, gnu), repair(site, values=NOT_URGENT)
    done = api.submit("/assignments", records=[reference], assignee="gnu", due="2026-07-14").json()
    assert done == {"items": [{"id": reference, "assignee": "gnu", "due": "2026-07-14"}]}
    later = repair(site)
    found = [[one["id"] for one in api.get(f"/records?{q}").json()["items"]] for q in ("assignee=Gnu", "overdue=true")]
    assert found == [[later, reference], [reference]]
    for wrong in ({}, {"due": 20260714}, {"due": "soon"}, {"assignee": "nobody"}):
        assert refusal(api.submit("/assignments", records=[reference], **wrong))[0] in (400, 422)
    assert api.submit("/assignments", records=[reference], due=None).json()["items"][0]["assignee"] == "gnu"
    assert standing(site, reference) == ("gnu", None)
