import re
from datetime import date

import pytest
from playwright.sync_api import expect

from formtalk.service.access import OPERATOR, Actor
from formtalk.service.building.designing import Designing
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.following.assigning import Assigning
from tests.support.browsing import Server
from tests.support.following import ASKED, DEFAULTS, NOT_URGENT, REPAIRS, fill, held, leaks, repair
from tests.support.inviting import with_forms
from tests.support.sites import add_user, save_record

URGENT = "urgent: [{say: Leave now., phrases: [smell gas], to: duty@example.org}]"
VALUES = {"text": "a", "long_text": "a\nb", "integer": 3, "number": 0.125, "money": "12.50", "boolean": False}
VALUES |= {"date": "2026-07-01", "time": "09:30", "datetime": "2026-07-01T09:30", "email": "a@example.org"}
VALUES |= {"phone": "+44 20 7946 0958", "location": "51.5007, -0.1246", "choices": ["x", "y"]}
KINDS = "id: kinds\ntitle: Kinds\nfields:\n  - {name: asked}\n" + "".join(
    f"  - {{name: a_{kind}, type: {kind}, staff: true{', choices: [x, y]' * (kind == 'choices')}}}\n" for kind in VALUES
)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("following")
    with Server(folder, FORMTALK_FORMS_DIR=str(with_forms(folder, REPAIRS + URGENT, KINDS))) as running:
        add_user(running.site, "gnu", "reviewer", ["repairs"])
        add_user(running.site, "root", "admin")
        yield running
    assert "Traceback" not in running.console, running.console


def press(who, label):
    who.page.get_by_role("button", name=re.compile(rf"(^|\s){label}$")).click()


def enter(who, label, text):
    (box := who.main.get_by_role("textbox", name=label)).fill(text)
    box.blur()


def test_a_record_is_given_by_rule_closed_with_a_staff_field_and_its_respondent_sees_none_of_it(server, person):
    guest = person(server).open("/?form=repairs&set.zebra_note=x")
    guest.say("The boiler leaks", "yes")
    shown = [guest.page.content()]
    guest.send("save")
    expect(guest.receipt).to_be_visible()
    reference = re.search(r"\w{4}-\w{4}-\w{4}", guest.receipt.inner_text())[0]
    repair(server.site, values=NOT_URGENT)

    gnu = person(server).open("/admin").sign_in("gnu")
    gnu.main.locator('[data-action="mine"]').click()
    expect(gnu.main.locator("tbody tr")).to_have_count(1)
    gnu.wait_for_run()
    gnu.main.get_by_role("link", name=reference).click()
    expect(gnu.main).to_contain_text("Needed to close it: Zebra outcome")
    gnu.wait_for_run()
    gnu.click("Save and approve")
    expect(gnu.main).to_contain_text(f"Fill in “Zebra outcome” before closing {reference}")
    gnu.choose("Zebra outcome", "Okapi replaced")
    enter(gnu, "Zebra part", "Valve")
    expect(gnu.main).not_to_contain_text("Needed to close it")
    gnu.wait_for_run()
    gnu.main.get_by_role("textbox", name="Zebra note").fill("Typed and not left")
    gnu.button("Save and approve").dblclick()
    expect(gnu.main).to_contain_text(f"Marked {reference} as “Approved”")
    gnu.wait_for_run()
    record = held(server.site, reference)
    theirs = {"zebra_outcome": "Okapi replaced", "zebra_part": "Valve", "zebra_note": "Typed and not left"}
    assert (record.status, record.version, record.values) == ("approved", 2, ASKED | DEFAULTS | theirs)

    guest.page.reload()
    expect(guest.receipt).to_contain_text(reference)
    assert not leaks(re.sub(r"set\.zebra_note", "", repr([*shown, guest.page.content()])))


@pytest.mark.parametrize(("button", "status"), [("Approve", "approved"), ("Reject", "rejected")])
def test_a_decision_at_the_top_of_the_page_saves_what_was_entered_for_staff(server, person, button, status):
    reference = repair(server.site, values=NOT_URGENT)
    gnu = person(server).open(f"/admin?record={reference}").sign_in("gnu")
    gnu.choose("Zebra outcome", "Okapi fixed")
    expect(gnu.main).to_contain_text("Not saved yet.")
    gnu.wait_for_run()
    gnu.main.get_by_role("textbox", name="Zebra note").fill("Typed and not left")
    press(gnu, button)
    if status == "rejected":
        gnu.page.get_by_role("dialog").get_by_role("button", name="Reject").click()
    expect(gnu.main).to_contain_text(f"Marked {reference} as")
    record, theirs = held(server.site, reference), {"zebra_outcome": "Okapi fixed", "zebra_note": "Typed and not left"}
    assert (record.status, record.version, record.values) == (status, 2, NOT_URGENT | DEFAULTS | theirs)


def test_records_are_assigned_one_by_one_or_together_and_come_under_overdue(server, person):
    one, *others = (repair(server.site, values=NOT_URGENT) for _ in range(3))
    root = person(server).open(f"/admin?record={one}").sign_in("root")
    root.choose("Assignee", "root")
    root.click("Assign")
    expect(root.main).to_contain_text(f"{one} is now assigned to root")
    Assigning(server.site, OPERATOR).assign([one], due_on=date(2020, 1, 2))
    press(root, "All records")
    for reference in others:
        root.main.get_by_role("checkbox", name=reference).check()
    root.click("Assign")
    root.choose("Assignee", "gnu")
    root.wait_for_run()
    root.page.get_by_role("dialog").get_by_role("button", name="Assign", exact=True).click()
    expect(root.main).to_contain_text("2 records are now assigned to gnu")
    assert [held(server.site, reference).assignee for reference in others] == ["gnu", "gnu"]
    root.wait_for_run()
    root.main.get_by_role("radio", name="Overdue").click()
    expect(root.main.locator("tbody tr")).to_have_count(1)
    expect(root.main.locator("tbody")).to_contain_text("2 Jan 2020, overdue")
    root.main.get_by_role("link", name=one).click()
    root.click("Remove the due date")
    expect(root.main).to_contain_text("without a due date")
    assert (held(server.site, one).assignee, held(server.site, one).due_on) == ("root", None)


def test_saving_one_staff_field_changes_no_other_of_any_type(server, person):
    fill(
        server.site,
        reference := save_record(server.site, None, "kinds", {"asked": "a"}).reference,
        {f"a_{kind}": value for kind, value in VALUES.items()},
    )
    before, root = (
        held(server.site, reference).values,
        person(server).open(f"/admin?record={reference}").sign_in("root"),
    )
    root.click("Save")
    expect(root.main).to_contain_text("Nothing changed.")
    expect(root.main).not_to_contain_text("Not saved yet")
    enter(root, "A text", "b")
    expect(root.main).to_contain_text("Not saved yet")
    fill(server.site, reference, {"a_integer": 4})
    root.click("Save")
    expect(root.main.locator(".st-key-ft-staff .ft-bad")).to_contain_text(reference)
    expect(root.main.get_by_role("spinbutton", name="A integer")).to_have_value("4")
    root.wait_for_run()
    root.click("Save")
    expect(root.main).to_contain_text("Saved as version 4")
    assert held(server.site, reference).values == before | {"a_text": "b", "a_integer": 4}
    root.main.locator('[class*="a_boolean"]').get_by_text("Remove this answer").click()
    root.click("Save")
    expect(root.main).to_contain_text("Saved as version 5")
    assert before.keys() - held(server.site, reference).values.keys() == {"a_boolean"}


def test_an_urgent_draft_is_found_from_the_desk(server, person):
    guest = Actor()
    Chat(server.site, guest).say(Drafting(server.site, guest).start("repairs"), "I smell gas")
    gnu = person(server).open("/admin").sign_in("gnu")
    expect(gnu.main).to_contain_text("Urgent drafts 1 unread")
    gnu.wait_for_run()
    gnu.main.get_by_role("button", name="Urgent drafts").click()
    expect(gnu.main).to_contain_text("Not saved yet")
    gnu.wait_for_run()
    gnu.main.get_by_role("button", name="Repairs").click()
    expect(gnu.main).to_contain_text("I smell gas")
    gnu.click("All urgent drafts")
    expect(gnu.main).to_contain_text("Read by gnu")


def test_the_builder_has_widgets_for_both(server, person):
    designing = Designing(server.site, add_user(server.site, "author", "admin"))
    design = designing.begin("Built")
    for label in ("Verdict", "Story"):
        designing.add_field(design, (), label, "text")
    root = person(server).open(f"/admin-forms?design={design}").sign_in("author")
    root.main.get_by_role("button", name="Verdict").first.click()
    expect(root.main.get_by_role("textbox", name="Label", exact=True).first).to_have_value("Verdict")
    root.wait_for_run()
    root.main.get_by_text("For staff only").click()
    expect(root.main).to_contain_text("for staff")
    root.wait_for_run()
    root.main.get_by_role("radio", name="Settings", exact=True).click()
    root.main.get_by_text("Assigning").click()
    root.main.get_by_text("Add a rule that assigns").click()
    root.choose("Assign it to", "root")
    root.main.get_by_role("textbox", name="Due after this many days").fill("3")
    root.click("Add the rule")
    expect(root.main).to_contain_text("Assigning (1)")
    root.wait_for_run()
    view = designing.view(design)
    assert view.sound and view.form.by_name["verdict"].staff
    assert [one.stored() for one in view.form.assign] == [{"to": "root", "due_days": 3}]
