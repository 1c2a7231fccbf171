"""`chat_form` in a stranger's Streamlit app, from the wheel."""

import re
import subprocess
import sys
import zipfile
from copy import copy

import pytest
from playwright.sync_api import expect

from tests.support.browsing import Server
from tests.support.needs import ROOT

APP = """
import enum, threading, uuid
from datetime import date, datetime
from typing import Literal

import streamlit as st
from pydantic import BaseModel, Field, field_validator

import formtalk
from formtalk.streamlit import chat_form
from pages.words import GREETING

taken = st.session_state.setdefault("taken", [])


class Room(enum.Enum):
    LIBRARY = "Library"
    HALL = "Hall"


class Booking(BaseModel):
    room: Room
    day: date
    guests: int = Field(ge=1, le=8)
    id: uuid.UUID = Field(default_factory=uuid.uuid4)

    @field_validator("day")
    @classmethod
    def is_free(cls, day):
        if day in taken:
            raise ValueError("That day is taken.")
        return day


class Check(BaseModel):
    locked: bool
    lit: bool
    note: str
    at: datetime = datetime.now()


@st.cache_resource
def gate():
    return threading.Event()


class Slow:
    model_name = "slow"

    def call_tools(self, parts, tools):
        gate().wait(60)
        call = formtalk.RawCall("set_field", {"field": "locked", "value": True, "quote": "bolted"})
        return formtalk.ModelResponse(calls=(call,))

    def write(self, parts, on_text):
        return formtalk.ModelResponse()


st.set_page_config(layout="wide")
st.html(f'<p class="ft-quiet ft-hidden">{GREETING} {formtalk.__file__}</p>')
language = st.radio("Language", ["en", "es", "fr", "de", "pt"], horizontal=True)
if st.button("Let the model answer"):
    gate().set()
left, right = st.columns([2, 1])
with left:
    booking = chat_form(Booking, language=language, on_submit=lambda one: taken.append(one.day))
with right:
    check = chat_form(Check, key="check", provider=Slow() if "model" in st.query_params else None)
remark = st.text_input("Our own remark")
st.button("Another", on_click=lambda: st.session_state.pop("formtalk_booking"))
st.text(f"remark={remark} taken={len(taken)} check={check and (check.locked, check.lit, check.note)}")
st.text(f"booking={booking and (isinstance(booking, Booking), booking.room is Room.HALL, booking.guests, booking.id)}")
"""


class OwnApp(Server):
    def command(self):
        flags = [f"--server.port={self.port}", "--server.address=127.0.0.1", "--server.headless=true"]
        return [sys.executable, "-m", "streamlit", "run", "own.py", *flags, "--browser.gatherUsageStats=false"]


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder, built = tmp_path_factory.mktemp("own"), tmp_path_factory.mktemp("built")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(built)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(built.glob("*.whl"))) as wheel:
        wheel.extractall(built / "installed")
    (folder / "own.py").write_text(APP)
    (folder / "pages").mkdir()
    (folder / "pages/__init__.py").touch()
    (folder / "pages/words.py").write_text("GREETING = 'Our own words'")
    manual = re.search(r"```py\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    (folder / "pages/manual.py").write_text(manual)
    unused = folder / "never.db"
    with OwnApp(folder, PYTHONPATH=str(built / "installed"), FORMTALK_DATABASE_URL=f"sqlite:///{unused}") as running:
        yield running
    assert "Traceback" not in running.console, running.console
    assert not unused.exists()


@pytest.fixture
def user(person, server):
    return person(server, viewport={"width": 1500, "height": 1100})


def chats(user):
    """The same person, at each of the two."""
    for place in (0, 1):
        one = copy(user)
        one.look_at(user.main.get_by_test_id("stColumn").nth(place))
        one.box, one.wait_for_run = one.view.get_by_test_id("stChatInputTextArea"), user.wait_for_run
        yield one


def tap(chat, name):
    """At a person's pace: a second tap on the same spot within half a second is a double tap."""
    chat.page.wait_for_timeout(500)
    chat.click(name)


def test_two_chats_beside_the_apps_own_widgets_each_give_their_instance(user):
    booking, check = chats(user.open())
    expect(user.page.get_by_text(re.compile("Our own words .*/installed/formtalk/"))).to_have_css("position", "static")
    user.page.get_by_role("textbox", name="Our own remark").fill("ours")
    tap(booking, "Hall")
    check.button("Yes").dblclick(delay=100)
    expect(check.field("locked")).to_contain_text("Yes")
    booking.say("3 March 2031", "20")
    expect(booking.conversation).to_contain_text("at most 8")
    expect(check.field("lit")).to_contain_text("Needed")
    booking.say("4", "skip")
    tap(booking, "Edit Guests")
    booking.view.get_by_role("spinbutton").fill("5")
    booking.click("Apply")
    expect(booking.field("guests")).to_contain_text("5")
    expect(booking.button("Apply")).to_have_count(0)
    expect(user.main).to_contain_text("booking=None")

    tap(booking, "Save")
    expect(booking.receipt).to_contain_text("Booking: saved")
    expect(user.main).to_contain_text("booking=(True, True, 5, UUID")
    first = user.page.get_by_text("booking=").inner_text()
    tap(check, "No")
    expect(check.field("lit")).to_contain_text("No")
    tap(check, "Edit Note")
    check.view.get_by_role("textbox", name="Note").fill("<b>2*3*4</b>")
    check.click("Apply")
    expect(check.field("note")).to_contain_text("<b>2*3*4</b>")
    check.send("save")
    expect(user.main).to_contain_text("remark=ours taken=1 check=(True, False, '<b>2*3*4</b>')")
    user.wait_for_run()
    expect(user.page.get_by_text("booking=")).to_have_text(first)

    user.click("Another")
    expect(user.main).to_contain_text("booking=None")
    booking.say("Library", "3 March 2031")
    expect(booking.conversation).to_contain_text("That day is taken.")


def test_the_apps_own_picker_changes_the_language_and_keeps_the_answers(user):
    booking, check = chats(user.open())
    booking.say("Hall")
    for code, words in {"fr": "Votre brouillon", "de": "Ihr Entwurf", "pt": "rascunho", "es": "Su borrador"}.items():
        user.page.get_by_text(code, exact=True).click()
        expect(booking.draft).to_contain_text(words)
    expect(check.draft).to_contain_text("Your draft")
    booking.say("3 de marzo de 2031", "cuatro", "omitir")
    tap(booking, "Guardar")
    expect(user.main).to_contain_text("booking=(True, True, 4, UUID")


def test_a_click_elsewhere_while_the_model_reads_loses_nothing(user):
    _, check = chats(user.open("/?model=1"))
    said = "the caretaker bolted everything on his way home"
    check.send(said)
    expect(check.conversation).to_contain_text(f"{said} Reading…", use_inner_text=True)
    user.click("Let the model answer")
    expect(check.conversation).not_to_contain_text("Reading…")
    expect(check.field("locked")).to_contain_text("Yes")
    expect(check.conversation.get_by_text(said)).to_have_count(1)


def test_the_manuals_app_runs_and_can_be_cancelled_and_begun_again(person, server):
    guest = person(server, viewport={"width": 390, "height": 844}).open("/manual")
    guest.say("cancel")
    tap(guest, "Yes")
    tap(guest, "Start another")
    guest.say("ada@example.org")
    tap(guest, "Edit Day")
    guest.page.get_by_role("textbox", name="Day").fill("31/02/2031")
    guest.click("Apply")
    expect(guest.main.get_by_role("alert")).to_contain_text("31")
    guest.page.get_by_role("textbox", name="Day").fill("3/3/2031")
    guest.click("Apply")
    tap(guest, "Save")
    expect(guest.main).to_contain_text("See you on Monday.")
