import re

import pytest
from playwright.sync_api import expect

from formtalk.service.capture.own_records import OwnRecords
from formtalk.store.desk import records
from tests.support.browsing import Server
from tests.support.needs import ROOT
from tests.support.sites import add_user, save_record

ADMIN_PAGES = re.findall(r'"admin-(\w+)"', (ROOT / "pages/widgets/navigation.py").read_text())
CONTACT_LINES = ("Sophie Germain", "sophie@example.org", "skip")


@pytest.fixture(scope="module", autouse=True)
def _admin(server):
    """Nobody signs in before there is one."""
    add_user(server.site, "ann", "admin")


def saved(server, words):
    with server.site.database.reading() as connection:
        return records.newest(connection, 10, words)


def test_a_guest_fills_in_a_form_and_an_admin_corrects_the_record(server, person):
    guest = person(server).open()
    guest.page.get_by_role("button", name="Contact us").click()
    guest.say("Hi, I'm Grace Hopper and my email is grace@example.org", "sorry, my email is grace@example.net")
    guest.page.reload()
    expect(guest.conversation).to_contain_text("Hi, I'm Grace Hopper")
    guest.field("email").get_by_text("grace@example.net", exact=True).first.click()
    expect(guest.field("email").locator("q")).to_be_visible()
    assert guest.page.url == f"{server.url}/?form=contact"
    guest.click("Skip")
    expect(guest.conversation).to_contain_text("Skipped")
    guest.say("There is a moth in the relay.")
    expect(guest.page.get_by_role("region", name="Review")).to_contain_text("grace@example.net")
    guest.send("yes")
    expect(guest.receipt).to_be_visible()
    (record,) = saved(server, "moth")
    expect(guest.receipt).to_contain_text(record.reference)
    assert record.values == {
        "name": "Grace Hopper",
        "email": "grace@example.net",
        "message": "There is a moth in the relay.",
    }

    admin = person(server).open(f"/admin?record={record.reference}").sign_in("ann")
    admin.page.get_by_role("button", name=re.compile("Edit$")).click()
    admin.enter("Name", "Grace Murray Hopper")
    expect(admin.page.get_by_role("region", name="Review").locator("ins")).to_have_text("Grace Murray Hopper")
    admin.page.get_by_label("Reason for the change").fill("Full name")
    admin.click("Save")
    expect(admin.receipt).to_contain_text("Saved as version 2")
    assert saved(server, "moth")[0].values["name"] == "Grace Murray Hopper"


def test_a_double_save_makes_one_record_and_the_next_guest_sees_nothing_of_it(server, person):
    guest = person(server).open("/?form=contact")
    guest.say(*CONTACT_LINES, "About the analytical engine.")
    guest.button("Save").evaluate("button => { button.click(); button.click(); setTimeout(() => button.click(), 30) }")
    expect(guest.receipt).to_be_visible()
    assert len(saved(server, "analytical")) == 1
    link = guest.page.get_by_test_id("stCode").inner_text()
    guest.page.wait_for_function("!Object.keys(localStorage).some(name => name.startsWith('formtalk.draft'))")
    for arrive in (lambda: guest.click("Start another"), guest.page.reload):
        arrive()
        expect(guest.field("name")).to_contain_text("Needed")
        expect(guest.main).not_to_contain_text("Germain")

    holder = person(server).open(link)
    holder.click("Change my answers")
    holder.say("Email: ada@example.net")
    holder.page.reload()
    holder.click("Save")
    expect(holder.receipt).to_contain_text("Saved as version 2")


def test_a_draft_outlives_a_restart_and_moves_only_by_its_private_link(server, person):
    guest = person(server).open("/?form=contact")
    guest.say("Mary Somerville")
    server.restart()
    guest.page.reload()
    expect(guest.field("name")).to_contain_text("Mary Somerville")
    other = person(server).open(guest.page.url)
    expect(other.field("name")).to_contain_text("Needed")
    guest.page.get_by_role("button", name="Continue on another device").click()
    other.open(guest.page.get_by_test_id("stCode").inner_text())
    expect(other.field("name")).to_contain_text("Mary Somerville")
    expect(other.page).to_have_url(f"{server.url}/?form=contact")


def test_on_a_phone_consent_taps_and_widgets_work_and_text_stays_text(server, person):
    guest = person(server, viewport={"width": 390, "height": 760}).open("/?form=clinic_intake")
    guest.click("I agree, start")
    marked_up = "**Pain** 2*3*4 <b>x</b> ![i](/leak.png) :smile: $a$"
    fetched = []
    guest.page.on("request", lambda request: fetched.append(request.url))
    guest.say("Jordan Lee", "4 May 1979", "020 7946 0958", marked_up)
    expect(guest.conversation.locator(".ft-person").last).to_have_text(marked_up)
    expect(guest.field("reason").locator("summary")).to_have_text(marked_up)
    guest.click("Latex")
    expect(guest.field("allergies").locator("summary")).to_have_text("Latex")
    expect(guest.box).to_be_in_viewport()
    expect(guest.page.get_by_role("progressbar", name="Required answers")).to_be_in_viewport()

    guest.click("Edit Weight")
    guest.page.get_by_role("dialog").get_by_role("spinbutton").fill("900")
    guest.click("Apply")
    expect(guest.page.get_by_role("dialog")).to_contain_text("at most 400 kg")
    guest.page.get_by_role("dialog").get_by_role("spinbutton").fill("70.5")
    guest.click("Apply")
    expect(guest.field("weight").locator("summary")).to_have_text("70.5 kg")
    assert not [url for url in fetched if "leak" in url or not url.startswith((server.url, "data:", "blob:"))]


def test_the_date_dialog_reads_a_short_year_refuses_an_impossible_day_and_has_a_calendar(server, person):
    guest = person(server, viewport={"width": 390, "height": 760}).open("/?form=clinic_intake")
    guest.click("I agree, start")
    guest.say("Jordan Lee", "4 May 1979")
    guest.click("Edit Date of birth")
    dialog = guest.page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("31/02/81")
    guest.click("Apply")
    expect(dialog).to_contain_text("I can't read “31/02/81” as a date")
    dialog.get_by_role("textbox").fill("15/12/81")
    guest.click("Apply")
    expect(guest.draft).to_contain_text("15 December 1981")
    guest.click("Edit Date of birth")
    dialog.locator("[type=date]").fill("1982-03-04")
    guest.click("Apply")
    expect(guest.draft).to_contain_text("4 March 1982")


def test_an_expense_claim_takes_a_photo_of_its_receipts(server, person):
    guest = person(server).open("/?form=expense_claim")
    guest.say("I'm Lena Fischer. Taxi yesterday $32.50", "no", "The trade fair")
    guest.click("Edit Receipts")
    dialog = guest.page.get_by_role("dialog")
    with guest.page.expect_response(re.compile("upload_file")):
        dialog.locator("[type=file]").set_input_files(ROOT / "docs/pictures/chat.png")
    guest.click("Apply")
    guest.click("Save")
    expect(guest.receipt).to_contain_text("chat.png")


def test_a_signed_in_person_logs_a_task_and_recalls_it_from_the_home_page(server, person):
    actor = add_user(server.site, "cy")
    user = person(server).open("/sign-in").sign_in("cy")
    user.send("Log task: review the PR for auth")
    expect(user.field("title")).to_contain_text("review the PR for auth")
    for tap in ("High", "To do", "Save", "All forms"):
        user.click(tap)
    expect(user.main).to_contain_text("What would you like to fill in?")
    user.send("Edit the PR review task")
    user.say("make the priority low")
    user.send("save")
    expect(user.receipt).to_contain_text("Saved as version 2")
    assert [one.record.values["priority"] for one in OwnRecords(server.site, actor).mine()] == ["Low"]


def test_a_kiosk_starts_afresh_after_idling_and_after_a_save(person, tmp_path):
    with Server(tmp_path) as server:
        guest = person(server)
        guest.page.clock.install()
        guest.open("/?form=contact&kiosk=1").say("Ada Lovelace")
        guest.box.fill("ada@unsent")
        guest.page.clock.fast_forward("04:00")
        expect(guest.field("name")).to_contain_text("Needed")
        expect(guest.box).to_have_value("")
        guest.say(*CONTACT_LINES, "Hello from the lobby.")
        guest.click("Save")
        expect(guest.receipt).to_contain_text("starts afresh")
        expect(guest.main).not_to_contain_text("Germain")
        guest.page.wait_for_function("window.formtalk.kiosk.data.name.startsWith('receipt')")
        guest.page.clock.fast_forward("00:20")
        expect(guest.field("name")).to_contain_text("Needed")


@pytest.mark.parametrize("first", ["/admin?record={reference}", "/records"])
def test_an_anonymous_first_request_to_a_cold_server_shows_no_data(person, tmp_path, first):
    server = Server(tmp_path)
    add_user(server.site, "ann", "admin")
    reference = save_record(server.site).reference
    with server:
        stranger = person(server)
        rest = ["/admin", *(f"/admin-{name}" for name in ADMIN_PAGES)] if "admin" in first else []
        for path in [first.format(reference=reference), *rest]:
            stranger.open(path)
            expect(stranger.main).to_contain_text("Sign in" if "admin" in path else "Contact us")
            assert not re.search(rf"Lovelace|\bann\b|{reference}", stranger.main.inner_text())
