import pytest
from playwright.sync_api import expect

from formtalk.service.building.designing import Designing
from tests.support.browsing import Server
from tests.support.receivers import logged
from tests.support.sites import add_user

FORM = """id: repairs
title: Repairs
fields:
  - {name: flooding, type: boolean, label: Water coming in, required: true}
  - {name: room, type: text, required: true}
urgent:
  - {say: Leave the flat *now*., phrases: [smell gas], to: duty@example.org}
  - {say: Turn off the stopcock., when: flooding}
"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("urgent")
    (folder / "repairs.yaml").write_text(FORM)
    with Server(folder, FORMTALK_FORMS_DIR=str(folder)) as running:
        running.ana = add_user(running.site, "ana", "admin")
        yield running
    assert "Traceback" not in running.console, running.console


def test_the_text_stays_in_view_and_the_alert_leads_a_reviewer_to_the_draft(server, person):
    guest = person(server, viewport={"width": 390, "height": 740}).open("/?form=repairs")
    notice = guest.page.locator(".ft-urgent")
    guest.say("it smells of gas")
    guest.click("Yes")
    expect(notice).to_contain_text("Turn off the stopcock.")
    guest.say("I can't breathe")
    guest.page.reload()
    expect(notice).to_contain_text("Leave the flat *now*.")
    expect(notice).to_be_in_viewport(ratio=1)
    expect(guest.box).to_be_in_viewport()

    (mail,) = logged(server.site)
    admin = person(server).open(f"/admin?urgent={mail.delivery.data['draft']}").sign_in("ana")
    expect(admin.main.get_by_role("region", name="Transcript")).to_contain_text("it smells of gas")
    expect(admin.main).to_contain_text("Not saved yet")


def test_the_next_person_at_a_kiosk_sees_nothing_of_it(server, person):
    guest = person(server).open("/?form=repairs&kiosk=1")
    guest.say("i want to die")
    expect(guest.page.locator(".ft-urgent")).to_contain_text("Nobody may be watching")
    guest.page.get_by_role("button", name="Not you? Start again").click()
    expect(guest.main).not_to_contain_text("Nobody may be watching")


def test_an_author_adds_an_entry_in_the_builder(server, person):
    admin = person(server).open("/admin-forms").sign_in("ana")
    design = Designing(server.site, server.ana).revise("repairs")
    admin.open(f"/admin-forms?design={design}&tab=settings")
    admin.main.get_by_text("Urgent answers").click()
    admin.main.get_by_text("Add something urgent").click()
    admin.main.get_by_role("textbox", name="What to say", exact=True).last.fill("Stay back.")
    admin.main.get_by_role("textbox", name="Phrases, with commas between").last.fill("sparks, live wire")
    admin.click("Add it")
    expect(admin.main.get_by_role("textbox", name="Phrases, with commas between").nth(2)).to_have_value(
        "sparks, live wire"
    )
    admin.main.get_by_text("Reply to plain words of self-harm").click()
    expect(admin.main.get_by_text("That reply, in your own words")).to_have_count(0)
    form = Designing(server.site, server.ana).view(design).form
    assert (form.urgent[2].phrases, form.urgent_reply) == (("sparks", "live wire"), False)
