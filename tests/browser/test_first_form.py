"""docs/first-form.md, step by step. `make pictures` runs this to take its pictures, and the README's."""

import csv
import os
import re
from datetime import date
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import Server
from tests.support.needs import ROOT

PICTURES = os.environ.get("PICTURES")
ADDRESS = "http://127.0.0.1:8501"  # only shown, so that the pictures have the link that the manual gives
MESSAGE = "I'm Alex Example, and I need the library next Tuesday for 6 people"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    as_installed = {"FORMTALK_SENTENCE_MODEL": ""} if PICTURES else {}
    with Server(tmp_path_factory.mktemp("first_form"), FORMTALK_PUBLIC_URL=ADDRESS, **as_installed) as running:
        yield running
    assert "Traceback" not in running.console, running.console


def take_picture(who, name, height=800):
    if not PICTURES:
        return
    who.wait_for_run()
    who.page.mouse.move(0, 0)
    who.page.wait_for_timeout(1_500)  # for fonts, icons and scrolling
    shot = who.page.screenshot(clip={"x": 0, "y": 0, "width": 1280, "height": height})
    small = Image.open(BytesIO(shot)).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(Path(PICTURES, f"{name}.png"), optimize=True)


def box(who, label):
    return who.main.get_by_role("textbox", name=label, exact=True)


def add_question(admin, label, kind):
    box(admin, "New question").fill(label)
    admin.choose("Kind of answer", kind)
    admin.click("Add")
    expect(box(admin, "Label")).to_have_value(label)
    admin.wait_for_run()
    admin.main.get_by_text("Required", exact=True).click()
    expect(admin.main.get_by_role("button", name=f"{label} {kind} · required")).to_be_visible()


def test_the_walk_through_leads_from_nothing_to_an_exported_record(server, person):
    admin = person(server).open()
    admin.page.get_by_role("link", name="Sign in").click()
    expect(admin.main).to_contain_text("Make the first admin")
    box(admin, "Setup code").fill(re.search(r"setup code: (\S+)", server.console)[1])
    box(admin, "Username").fill("admin")
    for label in ("Password", "Password again"):
        box(admin, label).fill("a few words of my own")
    admin.click("Make admin")

    admin.page.get_by_role("link", name="Build").click()
    admin.main.get_by_role("button", name="Start from scratch").click()
    box(admin, "Title").fill("Room booking")
    admin.click("Start")
    add_question(admin, "Day", "Date")
    add_question(admin, "Number of people", "Whole number")
    add_question(admin, "Room", "One choice")
    box(admin, "Choices, one on each line").fill("Library\nHall")
    box(admin, "Choices, one on each line").blur()
    take_picture(admin, "build", 660)

    admin.main.get_by_role("radio", name="Try it", exact=True).click()
    admin.say(MESSAGE)
    expect(admin.conversation).to_contain_text("Room: Library")
    admin.main.get_by_role("radio", name="Publish", exact=True).click()
    admin.click("Publish")
    expect(admin.main.locator("code").first).to_have_text(f"{ADDRESS}/?form=room_booking")
    take_picture(admin, "share", 730)

    guest = person(server, viewport={"width": 1280, "height": 960}).open("/?form=room_booking")
    expect(guest.conversation).to_contain_text("What's your name?")
    guest.say(MESSAGE)
    take_picture(guest, "review", 960)
    guest.click("Save")
    expect(guest.receipt).to_contain_text("Room booking: saved")

    admin.page.get_by_role("link", name="Records", exact=True).click()
    admin.choose("Form", "Room booking")
    admin.main.get_by_role("cell", name="Alex Example").click()
    admin.click("Approve")
    expect(admin.button("Reopen")).to_be_visible()
    take_picture(admin, "record", 745)
    admin.main.get_by_role("button", name="All records").click()
    admin.main.get_by_role("button", name="Export").click()
    admin.page.get_by_text("CSV", exact=True).click()
    with admin.page.expect_download() as download:
        admin.click("Download")
    (row,) = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert f"```csv\n{','.join(row)}\n" in (ROOT / "docs/first-form.md").read_text("utf-8")
    answers = [row[column] for column in ("status", "name", "number_of_people", "room")]
    assert answers == ["approved", "Alex Example", "6", "Library"]
    assert f"{date.fromisoformat(row['day']):%A}" == "Tuesday"


def test_the_readmes_incident_report_is_told_in_one_message(server, person):
    guest = person(server, viewport={"width": 1280, "height": 960}).open("/?form=incident_report")
    guest.say(
        "Forklift clipped a rack by bay 4 today around 2pm, Dave hurt his wrist, Priya saw it", "I'm Alex Example"
    )
    expect(guest.field("location")).to_contain_text("bay 4")
    expect(guest.field("reporter")).to_contain_text("Alex Example")
    take_picture(guest, "chat", 960)
