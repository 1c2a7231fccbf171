"""The organisation's look, and a copy from the receipt, by mail and at the desk."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Server
from tests.support.inviting import MAIL, key_in, with_forms
from tests.support.printing import drawing, text_of
from tests.support.receivers import MailServer
from tests.support.sites import add_user
from tests.support.waiting import eventually

NOTE = "id: note\ntitle: A note\nmail_copy: true\nfields: [{name: name, type: name, required: true}]"


@pytest.fixture(scope="module")
def mailbox():
    with MailServer() as running:
        yield running


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory, mailbox):
    folder = tmp_path_factory.mktemp("server")
    (folder / "logo.png").write_bytes(drawing())
    settings = {"forms_dir": with_forms(folder, NOTE), "logo": "logo.png", "accent": "#aa0033", "organisation": "Acme"}
    settings |= {**MAIL, "smtp_port": mailbox.port}
    with Server(folder, **{f"FORMTALK_{name.upper()}": str(value) for name, value in settings.items()}) as running:
        yield running
    assert "Traceback" not in running.console, running.console


def downloaded(someone, name):
    with someone.page.expect_download() as download:
        someone.page.get_by_role("button", name=name).click()
    return text_of(download.value.path().read_bytes())


def test_a_guest_downloads_their_copy_and_has_a_link_mailed_and_the_desk_gets_its_own(person, server, mailbox):
    guest = person(server, viewport={"width": 390, "height": 780}).open("/?form=note")
    guest.say("Ada Lovelace")
    expect(guest.page.locator(".ft-organisation img")).to_be_visible()
    header, logo = (
        guest.page.locator(one).bounding_box() for one in ('[data-testid="stHeader"]', ".ft-organisation img")
    )
    assert logo["y"] >= header["y"] + header["height"]
    expect(guest.page.locator(".ft-person")).to_have_css("background-color", "rgb(170, 0, 51)")
    guest.send("save")
    expect(guest.button("Start another")).to_have_css("background-color", "rgb(170, 0, 51)")
    reference = guest.page.locator(".ft-reference").inner_text()
    assert f"Acme A note Reference {reference}" in downloaded(guest, "Download PDF")
    guest.wait_for_run()
    guest.page.get_by_role("button", name="Email me a copy").click()
    guest.page.get_by_role("textbox", name="Email address").fill("ada@example.org")
    guest.click("Send my copy")
    expect(guest.page.get_by_text("A link to your copy is on its way to ada@example.org.")).to_be_visible()
    eventually(lambda: mailbox.mails)

    other = person(server, color_scheme="dark").open(
        f"/my-records?copy={key_in(mailbox.mails[0].get_content(), 'copy')}"
    )
    assert "Name Ada Lovelace" in downloaded(other, "Download PDF")
    expect(other.main).not_to_contain_text("Lovelace")
    add_user(server.site, "root", "admin")
    other.open(f"/admin?record={reference}").sign_in("root")
    assert "Name Ada Lovelace" in downloaded(other, "PDF")
