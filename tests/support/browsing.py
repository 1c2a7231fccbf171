"""The real app on loopback, and a person at it in Chromium."""

import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from datetime import UTC, datetime

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from formtalk.languages.catalogue import _, speaking
from formtalk.languages.naming import SHIPPED
from tests.support.needs import ROOT
from tests.support.sites import PASSWORD, make_site

expect.set_options(timeout=30_000)
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A page lives for seconds here, so optimising its scripts and animating it cost more than they give.
CHROMIUM_FLAGS += ["--js-flags=--max-lazy,--no-opt,--no-maglev", "--force-prefers-reduced-motion"]
CHROMIUM_FLAGS += ["--disable-software-rasterizer"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def in_any_language(message):
    def worded(code):
        with speaking(code):
            return re.escape(_(message))

    return re.compile("|".join(map(worded, SHIPPED)))


class Server:
    """`formtalk serve` in a folder of its own. `site` opens the same database, to arrange and to check."""

    def __init__(self, folder, **environment):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("OPENAI_", "FORMTALK_"))}
        own = {"FORMTALK_DATABASE_URL": f"sqlite:///{folder}/test.db", "PYTHONPATH": str(ROOT / "core")}
        self._environment = inherited | own | {"FORMTALK_SENTENCE_MODEL": "off"} | environment
        forms = {"forms_dir": environment["FORMTALK_FORMS_DIR"]} if "FORMTALK_FORMS_DIR" in environment else {}
        self.site = make_site(folder, lambda: datetime.now(UTC), **forms)

    def command(self):
        return [sys.executable, "-m", "formtalk", "serve", "--port", str(self.port)]

    def __enter__(self):
        command = self.command()
        with (self.folder / "console.log").open("a") as log:
            self._process = subprocess.Popen(command, cwd=self.folder, env=self._environment, stdout=log, stderr=log)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for _try in range(900):
            assert self._process.poll() is None, self.console
            try:
                direct.open(f"{self.url}/_stcore/health", timeout=5).close()
                return self
            except OSError:
                time.sleep(0.1)
        self._process.kill()
        raise TimeoutError(self.console)

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()

    def restart(self):
        self.__exit__()
        self.__enter__()

    @property
    def console(self):
        return (self.folder / "console.log").read_text()


class Person:
    """One browser, with its own cookies and storage."""

    def __init__(self, browser, url, context=None, **options):
        self.url, options = url, {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB", **options}
        self.context = context or browser.new_context(**options)
        self.context.set_default_timeout(30_000)
        self.page = self.context.new_page()
        self.look_at(self.page)

    def look_at(self, view):
        """The page, or a frame or a part of it."""
        self.view = view
        self.conversation = self.view.get_by_role("region", name=in_any_language("Conversation"))
        self.draft = self.view.get_by_role("region", name=in_any_language("Draft"))
        self.receipt = self.view.get_by_role("region", name=in_any_language("Receipt"))
        self.main = self.view.get_by_test_id("stMain")
        # During a redraw an old element can stand beside its successor. This matches only once the box is alone.
        self.box = self.view.locator('xpath=(//*[@data-testid="stChatInputTextArea"])[last() = 1]')

    def open(self, path="/"):
        self.page.goto(path if path.startswith("http") else self.url + path)
        return self

    def open_framed(self, address):
        self.look_at(self.page.frame_locator("iframe"))
        return self.open(address)

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def click(self, name):
        expect(self.button(name)).to_have_count(1)
        self.button(name).click()

    def wait_for_run(self):
        expect(self.view.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")

    def send(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, *texts):
        """Send each message and wait for its reply."""
        replies = self.conversation.locator(".ft-assistant:not(.ft-thinking)")
        for text in texts:
            expect(replies.first).to_be_attached()
            before = replies.count()
            self.send(text)
            expect(replies.nth(before)).to_be_attached()
        self.wait_for_run()

    def choose(self, label, option, within=None):
        """From a drop-down list, which closes again if the page is still moving or being redrawn."""
        wanted = self.page.get_by_role("option", name=option, exact=True)
        for _try in range(10):
            if not wanted.is_visible():
                (within or self.page).get_by_role("combobox", name=label).click()
            with suppress(PlaywrightTimeout):
                wanted.click(timeout=3_000)
                return
        raise AssertionError(f"{label} never offered {option}")

    def field(self, path):
        return self.draft.locator(f'[data-field="{path}"]')

    def enter(self, label, text):
        """Edit one text value in the draft panel."""
        self.click(f"Edit {label}")
        dialog = self.page.get_by_role("dialog")
        dialog.get_by_role("textbox").fill(text)
        self.click("Apply")
        expect(dialog).to_have_count(0)

    def sign_in(self, username, password=PASSWORD):
        """On a page that shows the sign-in form; returns once the cookie is written."""
        self.page.get_by_role("textbox", name="Username").fill(username)
        self.page.get_by_role("textbox", name="Password", exact=True).fill(password)
        self.page.get_by_test_id("stFormSubmitButton").get_by_role("button").click()
        self.page.wait_for_function("document.cookie.includes('formtalk_sign_in')")
        return self
