import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import CHROMIUM_FLAGS, Person, Server
from tests.support.needs import absent


@pytest.fixture(scope="module")
def chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the first is the quickest
    return next(filter(None, map(shutil.which, names)), None) or absent("Chromium is not on PATH")


@pytest.fixture(scope="module")
def browser(chromium):
    """Not for the whole session: Playwright keeps an event loop running, beside which no async test can start one."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.console, running.console


@pytest.fixture
def person(browser):
    """Call it with a server for each separate browser that the test needs."""
    people = []

    def another(server, **options):
        people.append(Person(browser, server.url, **options))
        return people[-1]

    yield another
    for one in people:
        one.context.close()
