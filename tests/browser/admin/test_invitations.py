"""Invitations and prefilled links, from the admin's page to the people who get them."""

import pytest
from playwright.sync_api import expect

from formtalk.service.access import OPERATOR
from formtalk.service.inviting.following_up import FollowingUp
from tests.support.browsing import Server
from tests.support.inviting import MAIL, PEOPLE, VISIT, invite, key_in, rows_of, with_forms
from tests.support.receivers import MailServer
from tests.support.sites import add_user
from tests.support.waiting import eventually

REPAIR = """
id: repair
title: Report a fault
fields:
  - {name: room, type: choice, choices: [Kitchen, Lab 2, R&D], required: true, prefill: true}
  - {name: reporter, type: name, required: true}
  - {name: count, type: integer, required: true}
"""
SHORT = VISIT.partition("fields:")[0] + "fields:\n  - {name: name, type: name, required: true}\n"
SHORT += "  - {name: day, type: date}\n  - {name: people, type: integer, required: true}\n"
SHORT += "  - {name: outcome, staff: true}\n"
PHONE = {"viewport": {"width": 390, "height": 800}}


@pytest.fixture(scope="module")
def mailbox():
    with MailServer() as running:
        yield running


@pytest.fixture(scope="module")
def server(browser, mailbox, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    agreed = SHORT.replace("id: visit", "id: agreed") + "consent: true\nnotice: We keep this.\n"
    settings = MAIL | {"smtp_port": mailbox.port, "forms_dir": with_forms(folder, SHORT, REPAIR, agreed)}
    with Server(folder, **{f"FORMTALK_{name.upper()}": str(value) for name, value in settings.items()}) as running:
        add_user(running.site, "root", "admin")
        yield running
    assert "Traceback" not in running.console, running.console


def test_people_are_invited_one_answers_and_only_the_other_is_reminded(server, person, mailbox):
    admin = person(server).open("/admin-invitations?new=visit").sign_in("root")
    expect(admin.main).to_contain_text("They see it, and can change it: Name, Day, People.")
    file = {"name": "people.csv", "mimeType": "text/csv", "buffer": PEOPLE.encode()}
    admin.page.locator("input[type=file]").set_input_files(file)
    expect(admin.page.get_by_role("region", name="Preview")).to_contain_text("14 July 2026")
    admin.click("Invite 2 people")
    eventually(lambda: len(mailbox.mails) == 2)
    texts = {mail["To"]: mail.get_content() for mail in mailbox.mails}
    link, progress = f"/?invite={key_in(texts['ada@example.org'])}", admin.page.get_by_role("region", name="Progress")

    other = person(server).open(link)
    expect(other.field("name")).to_contain_text("from the invitation")
    admin.click("Refresh")
    expect(progress).to_contain_text("2 not started")
    ada = person(server, **PHONE).open(link)
    ada.say("3")
    assert "formtalk.draft" not in ada.page.evaluate("JSON.stringify(localStorage)")
    ada.click("Save")
    expect(ada.receipt).to_contain_text("Ada Lovelace")
    ada.page.reload()
    expect(ada.receipt).to_contain_text("Ada Lovelace")
    expect(ada.button("Start another")).to_have_count(0)
    other.page.reload()
    expect(other.main).to_contain_text("Your answers have been saved.")
    expect(other.main).not_to_contain_text("Lovelace")

    admin.click("Refresh")
    expect(progress).to_contain_text("1 finished")
    admin.click("Remind 1 person")
    admin.click("Send")
    eventually(lambda: mailbox.recipients[2:] == ["bo@example.org"])
    with admin.page.expect_download() as download:
        admin.click("Download the links")
    assert rows_of(download.value.path().read_bytes())[0]["link"].endswith(link)

    ada.open(f"/?stop={key_in(texts['bo@example.org'], 'stop')}").click("No recibir más correos")
    expect(ada.main).to_contain_text("No recibirá más correos")
    ada.open(f"/?invite={key_in(texts['bo@example.org'])}")
    expect(ada.conversation).to_contain_text("Bo Peep")
    admin.click("Refresh")
    expect(admin.main).to_contain_text("They asked for no more mail")
    admin.page.get_by_role("button", name="bo@example.org").click()
    admin.click("Show their link")
    expect(admin.page.get_by_role("dialog")).to_contain_text(key_in(texts["bo@example.org"]))
    admin.page.get_by_text("Withdraw", exact=True).click()
    admin.click("Withdraw the invitation")
    expect(progress).to_contain_text("1 invited")
    ada.send("2")
    expect(ada.page.locator(".ft-notice")).to_have_text(["This invitation has been withdrawn."])

    admin.open("/admin-invitations?new=visit").page.locator("input[type=file]").set_input_files(file)
    expect(admin.main).to_contain_text("Finished already, so they are not asked again: row 2.")
    expect(admin.page.get_by_role("region", name="Preview")).to_contain_text("Español")
    admin.page.get_by_text("Give a new link to those who have finished").click()
    expect(admin.button("Invite 2 people")).to_be_visible()


def test_an_invited_person_agrees_to_the_notice_and_can_begin_again_after_cancelling(server, person):
    list_id, (key,) = invite(server.site, "name\nCy Young\n", "agreed")
    cy = person(server).open(f"/?invite={key}")
    cy.click("I agree, start")
    cy.page.get_by_role("button", name="Cancel").click()
    cy.click("Yes, cancel")
    cy.click("Start another")
    cy.click("I agree, start")
    expect(cy.field("name")).to_contain_text("Cy Young")
    assert FollowingUp(server.site, OPERATOR).roll(list_id).people[0].progress == "invited"


def test_each_printed_code_opens_its_own_draft_and_a_kiosk_keeps_its_room(server, person):
    admin = person(server).open("/admin-forms?form=repair").sign_in("root")
    links = admin.page.get_by_role("region", name="QR codes").get_by_role("link")
    expect(links).to_have_count(3)
    admin.page.emulate_media(media="print", color_scheme="dark")
    expect(admin.page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(admin.button("Edit")).to_be_hidden()
    admin.page.emulate_media(media="screen")
    kitchen, _, research = (link.get_attribute("href") for link in links.all())
    ada = person(server, **PHONE).open(kitchen)
    expect(ada.field("room")).to_contain_text("from the link")
    ada.say("Ada Lovelace")
    ada.open(research)
    expect(ada.field("room")).to_contain_text("R&D")
    expect(ada.field("reporter")).to_contain_text("Needed")
    expect(ada.main).to_contain_text("The one that you began earlier is kept")
    ada.open(kitchen)
    expect(ada.field("reporter")).to_contain_text("Ada Lovelace")
    ada.say("change the room to Lab 2")
    ada.page.reload()
    expect(ada.field("room")).to_contain_text("Lab 2")

    ada.open(f"{kitchen}&kiosk=1")
    expect(ada.field("reporter")).to_contain_text("Needed")
    expect(ada.page.get_by_role("button", name="Not you?")).to_have_count(0)
    ada.say("Bo Peep", "change the room to Lab 2")
    ada.page.get_by_role("button", name="Not you?").click()
    expect(ada.field("reporter")).to_contain_text("Needed")
    expect(ada.field("room")).to_contain_text("Kitchen")


def test_a_shared_tablet_forgets_an_invitation_and_its_person_can_finish_elsewhere(server, person):
    _, (key,) = invite(server.site, "name\nDi Prince\n")
    tablet = person(server).open("/?kiosk=1").open(f"/?invite={key}&kiosk=1")
    expect(tablet.page.get_by_role("button", name="Not you?")).to_be_visible()
    tablet.say("skip", "4")
    tablet.page.get_by_role("button", name="Not you?").click()
    for move in (tablet.wait_for_run, tablet.page.reload, tablet.page.go_back, tablet.page.go_forward):
        move()
        expect(tablet.main).to_contain_text("What would you like to fill in?")
        assert key not in tablet.page.url
        expect(tablet.main).not_to_contain_text("Prince")
    expect(person(server).open(f"/?invite={key}").field("people")).to_contain_text("4")


def test_a_shared_tablet_that_is_left_alone_forgets_an_invitation(server, person):
    _, (key,) = invite(server.site, "name\nEd Wood\n")
    tablet = person(server)
    tablet.page.clock.install()
    expect(tablet.open(f"/?invite={key}&kiosk=1").field("name")).to_contain_text("Ed Wood")
    tablet.page.wait_for_function("window.formtalk?.kiosk?.until")
    tablet.page.clock.fast_forward("30:00")
    expect(tablet.main).to_contain_text("What would you like to fill in?")
    assert key not in tablet.page.url


def test_a_mail_programs_one_click_stops_the_mail_and_a_scanners_visit_does_not(server, person, mailbox):
    list_id, (own_key,) = invite(server.site, "email\nfay@example.org\n", "repair")
    admin = person(server).open(f"/admin-invitations?list={list_id}").sign_in("root")
    admin.click("Mail 1 person")
    admin.click("Send")
    eventually(lambda: "fay@example.org" in mailbox.recipients)
    program, body = person(server).context.request, {"List-Unsubscribe": "One-Click"}
    link = f"{server.url}/?stop={key_in(mailbox.mails[-1]['List-Unsubscribe'], 'stop')}"

    def stopped_by():
        return FollowingUp(server.site, OPERATOR).roll(list_id).people[0].stopped_by

    assert program.get(link).status == 200
    assert program.post(f"{server.url}/?stop={own_key}", form=body).status == 404
    assert stopped_by() is None
    assert [program.post(link, form=body).status, program.post(link, multipart=body).status] == [200, 200]
    assert stopped_by() == "invitee"
