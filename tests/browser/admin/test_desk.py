import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.drafting import Drafting
from formtalk.service.desk.importing import Importing
from formtalk.service.desk.program_records import Fetching
from formtalk.service.desk.record_details import Inspecting
from formtalk.service.desk.reviewing import Reviewing
from formtalk.service.people.audit_log import AuditLog
from formtalk.store import tables
from formtalk.store.desk.record_pages import Wanted
from tests.support.browsing import Person, Server
from tests.support.imported import import_records
from tests.support.needs import ROOT
from tests.support.sites import CONTACT, add_user, confirm, edit_record, filled_draft, save_record

MARKED_UP = "**Bold** <b>x</b> ![i](/leak.png)"
WIDE = {
    "id": "wide",
    "title": "Wide",
    "fields": [
        *({"name": f"q{n}", "type": "integer", "section": "" if n % 50 else f"Part {n // 50}"} for n in range(499)),
        {"name": "total", "type": "integer", "compute": "q0 + q1"},
    ],
}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    forms = shutil.copytree(ROOT / "forms", folder / "forms")
    (forms / "wide.yaml").write_text(json.dumps(WIDE))
    (forms / "scan.yaml").write_text("id: scan\ntitle: Scan\nfields: [{name: page, type: file}]")
    with Server(folder, FORMTALK_FORMS_DIR=forms) as running:
        yield running
    assert "Traceback" not in running.console, running.console


@pytest.fixture(scope="module")
def admin(browser, server):
    """The first request that the server gets is for this page."""
    add_user(server.site, "ann", "admin")
    person = Person(browser, server.url).open("/admin").sign_in("ann")
    yield person
    person.context.close()


def press(person, label):
    """A Streamlit button's name starts with its icon's."""
    person.page.get_by_role("button", name=re.compile(rf"(^|\s){label}$")).click()


def region(person, name):
    return person.page.get_by_role("region", name=name, exact=True)


def answer_dialog(person, text, button):
    dialog = person.page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill(text)
    dialog.get_by_role("button", name=button, exact=True).click()


def stored(server, record):
    return Inspecting(server.site, OPERATOR).open(record.reference, again=True).record


def test_a_reviewers_query_is_answered_in_the_chat_and_the_record_is_approved(server, admin, person):
    record = save_record(server.site, add_user(server.site, "cy"), values=CONTACT | {"message": MARKED_UP})
    admin.open("/admin?form=contact")
    admin.page.get_by_role("link", name=record.reference).click()
    expect(region(admin, "Answers")).to_contain_text(MARKED_UP)
    admin.click("Query Email")
    answer_dialog(admin, f"This bounced. {MARKED_UP}", "Send the query")
    expect(region(admin, "Activity")).to_contain_text("Open query")
    admin.page.get_by_role("textbox", name="Comment").fill("Between ourselves")
    admin.click("Add the comment")
    expect(region(admin, "Activity")).to_contain_text("Between ourselves")
    assert AuditLog(server.site, OPERATOR).page(1, actions=["record_viewed"], words=record.reference).total == 1

    owner = person(server).open("/my-records").sign_in("cy")
    owner.page.get_by_role("button", name="Needs changes").click()
    expect(owner.main).to_contain_text(f"Email: This bounced. {MARKED_UP}")
    expect(owner.main).not_to_contain_text("Between ourselves")
    owner.click("Answer in the chat")
    owner.say("ada@example.net")
    owner.click("Save")
    expect(owner.receipt).to_contain_text("gone back to the reviewers")

    press(admin, "Approve")
    expect(admin.page.get_by_role("alert")).to_contain_text("someone has just edited")
    expect(region(admin, "Answers")).to_contain_text("ada@example.net")
    press(admin, "Approve")
    expect(admin.main).to_contain_text("as “Approved”")
    assert (stored(server, record).status, stored(server, record).version) == ("approved", 2)


def test_two_editors_of_one_field_are_asked_and_a_version_is_restored(server, admin):
    record = save_record(server.site)
    admin.open(f"/admin?record={record.reference}")
    press(admin, "Edit")
    admin.enter("Name", "Ada King")
    edit_record(server.site, add_user(server.site, "bo", "admin"), record.reference, {"name": "Ada Byron"})
    admin.page.get_by_label("Reason for the change").fill("She married")
    admin.click("Save")
    expect(admin.conversation).to_contain_text(re.compile("Theirs: Ada Byron.*Yours: Ada King", re.S))
    admin.click("Keep mine")
    admin.click("Save")
    admin.click("Back to the record")

    admin.page.get_by_role("tab", name="History").click()
    third = admin.page.get_by_role("article", name="Version 3")
    expect(third).to_contain_text(re.compile("ann.*She married.*Ada Byron → Ada King", re.S))
    admin.click("Restore version 1")
    answer_dialog(admin, "As she gave it", "Restore")
    expect(admin.page.get_by_role("article", name="Version 4").locator("ins")).to_have_text("Ada Lovelace")
    assert stored(server, record).values == CONTACT
    admin.page.get_by_role("tab", name="Conversation").click()
    expect(region(admin, "Transcript")).to_contain_text("Keep mine")


def test_the_table_pages_sorts_filters_exports_and_decides_in_bulk(server, admin):
    tasks = [
        {"title": f"Job {number:02}", "priority": "High" if number % 10 == 0 else "Low", "status": "Done"}
        for number in range(26)
    ]
    saved = import_records(server.site, "task_log", tasks)
    rows = admin.open("/admin?form=task_log").page.locator("tbody tr")
    expect(rows.first).to_contain_text("Job 25")
    admin.click("Page 2")
    expect(rows).to_have_text([re.compile("Job 00")])
    admin.click("Title")
    expect(rows.nth(24)).to_contain_text("Job 24")

    press(admin, "Filter")
    answer_dialog(admin, "0", "Add the filter")
    expect(rows).to_have_count(12)
    search = admin.page.get_by_role("textbox", name="Search")
    search.fill("high")
    search.press("Enter")
    expect(rows).to_have_count(3)
    rows.nth(1).get_by_text("Job 10").click()
    admin.click("Next")
    expect(region(admin, "Answers")).to_contain_text("Job 20")
    press(admin, "All records")
    expect(rows).to_have_count(3)

    admin.page.get_by_role("button", name="Export").click()
    admin.page.get_by_text("JSON Lines", exact=True).click()
    expect(admin.page.locator("[class*=st-key-export_jsonl]")).to_be_visible()
    with admin.page.expect_download() as download:
        admin.click("Download")
    lines = download.value.path().read_text().splitlines()
    assert sorted(json.loads(line)["values"]["title"] for line in lines) == ["Job 00", "Job 10", "Job 20"]
    admin.page.keyboard.press("Escape")

    admin.page.get_by_label("Choose all on this page").check()
    admin.page.get_by_label(f"Choose {saved[0].reference}").uncheck()
    admin.click("Reject")
    answer_dialog(admin, "Not ours", "Reject")
    expect(admin.main).to_contain_text("Marked 2 records as “Rejected”")
    assert [n for n in (0, 1, 10, 20) if stored(server, saved[n]).status == "rejected"] == [10, 20]
    admin.click("Clear the filters")
    expect(rows).to_have_count(25)


def test_exporting_a_queue_that_has_been_emptied_warns_that_there_are_no_records(server, admin):
    tea = {"name": "Ada", "email": "ada@example.org", "tea": "Assam", "tins": 1, "address": "1 Elm Way", "gift": False}
    record = save_record(server.site, form_id="order", values=tea)
    admin.open("/admin").page.locator("[data-action=waiting][data-form=order]").click()
    expect(admin.page.get_by_role("button", name="Submitted", pressed=True)).to_be_visible()
    admin.page.get_by_role("link", name=record.reference).click()
    press(admin, "Approve")
    expect(admin.button("Reopen")).to_be_visible()
    press(admin, "All records")
    admin.page.get_by_role("button", name="Export").click()
    expect(admin.page.get_by_text("There are no records to export here")).to_be_visible()
    expect(admin.button("Download with no records")).to_be_visible()
    expect(admin.button("Download")).to_have_count(0)

    admin.page.keyboard.press("Escape")
    admin.click("Clear the filters")
    admin.page.get_by_role("button", name="Export").click()
    expect(admin.button("Download")).to_be_visible()
    with server.site.database.writing() as connection:  # it goes while the menu is open
        connection.execute(tables.records.update().filter_by(id=record.id).values(deleted_at=server.site.now()))
    admin.click("Download")
    expect(admin.page.get_by_text("There are no records to export here")).to_be_visible()


def test_on_a_phone_a_drop_downs_options_have_room_for_a_finger_to_the_end_of_a_long_list(server, admin, person):
    phone = person(server, viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    phone.open("/admin?form=wide").sign_in("ann")
    press(phone, "Filter")
    field = phone.page.get_by_role("dialog").get_by_role("combobox", name="Field")
    expect(field).to_be_visible()
    phone.wait_for_run()
    phone.page.get_by_role("dialog").get_by_role("button", name="Open").tap()
    options = phone.page.get_by_role("option")
    expect(options.nth(2)).to_be_visible()
    first, second = (options.nth(at).bounding_box() for at in (0, 1))
    assert round(first["height"]) >= 44
    assert round(second["y"] - first["y"]) >= 44
    phone.page.get_by_role("listbox").evaluate("list => list.scrollTo(0, list.scrollHeight)")
    last = phone.page.get_by_role("option", name="Total")
    expect(last).to_be_in_viewport(ratio=0.9)
    last.tap()
    expect(field).to_have_value("Total")


def test_an_attachment_is_downloaded_at_the_desk_and_at_the_private_link(server, admin):
    guest, content = Actor(), b"%PDF-1.4 a deed"
    draft_id = filled_draft(server.site, guest, "scan", {})
    Attachments(server.site, guest).attach(draft_id, "page", "deed.pdf", content)
    confirm(server.site, guest, draft_id)
    receipt = Drafting(server.site, guest).view(draft_id)
    for path in (f"/admin?record={receipt.record.reference}", f"/my-records?key={receipt.key}"):
        with admin.open(path).page.expect_download() as download:
            admin.click("Download")
        assert (download.value.suggested_filename, download.value.path().read_bytes()) == ("deed.pdf", content)


def test_a_record_of_500_fields_prints_whole_and_is_erased_from_the_bin(server, admin):
    (record,) = import_records(server.site, "wide", [{f"q{n}": 1000 + n for n in range(499)}])
    admin.open("/admin?form=wide").page.get_by_role("link", name=record.reference).click()
    answers = region(admin, "Answers")
    expect(answers.locator('[data-row="total"]')).to_contain_text("2001")
    expect(answers.get_by_role("heading", level=3)).to_have_count(10)
    admin.page.emulate_media(media="print")
    expect(answers.get_by_text(record.reference)).to_be_visible()
    expect(admin.page.get_by_role("button")).to_have_count(0)
    assert len(re.findall(rb"/Type /Page\b", admin.page.pdf())) > 10
    admin.page.emulate_media(media="null")

    press(admin, "Move to the bin")
    press(admin, "Erase for good")
    answer_dialog(admin, "yes", "Erase")
    expect(admin.page.get_by_role("dialog")).to_contain_text("Nothing was erased")
    answer_dialog(admin, "erase", "Erase")
    expect(admin.main).to_contain_text(f"Erased {record.reference}")
    admin.page.go_back()
    expect(admin.main).to_contain_text("There is no such record")


def test_a_stale_page_undoes_no_rejection_and_a_query_that_nobody_can_read_says_so(server, admin):
    importing = Importing(server.site, OPERATOR)
    importing.save(importing.check("contact", b"name,email,message\nIm Ported,im@example.org,Hello", "in.csv"))
    ((record, _),) = Fetching(server.site, OPERATOR).page(Wanted(words="ported")).records
    admin.open(f"/admin?record={record.reference}")
    expect(region(admin, "Activity")).to_be_visible()
    admin.wait_for_run()
    Reviewing(server.site, OPERATOR).decide({record.reference: 1}, "rejected")
    press(admin, "Approve")
    expect(admin.main).to_contain_text(f"someone has just marked {record.reference} as “Rejected”")
    assert stored(server, record).status == "rejected"

    admin.click("Query Email")
    expect(admin.page.get_by_role("dialog")).to_contain_text("No respondent can open")
    answer_dialog(admin, "Is this right?", "Add the query")
    expect(admin.main).to_contain_text("No respondent will see it.")
    admin.open("/admin-audit")
    expect(admin.main).to_contain_text("Rejected to Needs changes")
    expect(admin.page.get_by_role("row", name="Records imported").first).to_contain_text("Contact us")


def test_a_bulk_decision_withdraws_no_query_that_came_after_the_table_was_drawn(server, admin):
    record, colleague = save_record(server.site), Reviewing(server.site, OPERATOR)
    colleague.query(record.reference, 1, "name", "In full?")
    admin.open("/admin?form=contact").page.get_by_label(f"Choose {record.reference}").check()
    admin.wait_for_run()
    colleague.query(record.reference, 1, "email", "At work?")
    admin.click("Approve")
    expect(admin.main).to_contain_text(f"someone has just queried {record.reference}")
    assert stored(server, record).status == "needs_changes"


def test_the_date_range_says_what_it_is(admin):
    expect(admin.open("/admin?form=contact").main.get_by_text("Saved between")).to_be_visible()
