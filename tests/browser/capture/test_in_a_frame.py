"""The Share page's snippet in a page of another site, and going on to that site's own page after saving."""

import json
import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from formtalk.store.desk import records
from tests.support.browsing import CHROMIUM_FLAGS, Person, Server
from tests.support.pictures import photo
from tests.support.sites import add_user

NAMED = "{name: name, type: name, required: true}, {name: seats, type: integer, required: true}"
FORMS = {
    "seat": f"title: 'Seats \"<b>\" & more', fields: [{NAMED}]",
    "site": "title: Site, fields: [{name: position, type: location, required: true}, {name: photo, type: file}]",
    "members": f"title: Members, access: signed_in, fields: [{NAMED}]",
    "onward": f"title: Onward, redirect: 'OUTER/thanks.html?ref={{reference}}', fields: [{NAMED}]",
    "first": f"title: First, redirect: OUTER/thanks.html, next: seat, fields: [{NAMED}]",
}
# Playwright turns off the separate storage that Chromium gives a frame, and then blocking cookies blocks storage too.
STORAGE = {"storage kept apart": ["--disable-features=Translate"], "storage refused": []}


@pytest.fixture(scope="module")
def outer(tmp_path_factory):
    """Somebody's own site. It is `localhost` to a browser, and so another site than the app's 127.0.0.1."""
    folder = tmp_path_factory.mktemp("outer")
    (folder / "thanks.html").write_text("<h1>Thank you</h1>")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as running:
        Thread(target=running.serve_forever, daemon=True).start()
        running.folder, running.url = folder, f"http://localhost:{running.server_port}"
        yield running
        running.shutdown()


@pytest.fixture(scope="module")
def server(browser, outer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    for name, keys in FORMS.items():
        (folder / f"{name}.yaml").write_text(f"{{id: {name}, {keys.replace('OUTER', outer.url)}}}")
    with Server(folder, FORMTALK_FORMS_DIR=str(folder)) as running:
        add_user(running.site, "ana", "admin")
        yield running
    assert "Traceback" not in running.console, running.console


@pytest.fixture(scope="module")
def page_with(browser, server, outer):
    """Gives the address of an outer page that holds the snippet, with another path or query if one is given."""
    admin = Person(browser, server.url).open("/admin-forms?form=seat").sign_in("ana")
    snippet = admin.main.locator("code", has_text="<iframe").inner_text()
    admin.context.close()

    def written(target="?form=seat"):
        name = re.sub(r"\W", "_", target) + ".html"
        head = '<!doctype html><meta name="viewport" content="width=device-width"><h1>Our own page</h1>'
        (outer.folder / name).write_text(head + snippet.replace("?form=seat", target))
        return f"{outer.url}/{name}"

    return written


@pytest.fixture(params=STORAGE)
def wary(request, browser, chromium, server, tmp_path):
    """A guest who has chosen "Block third-party cookies"."""
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    options = {
        "executable_path": chromium.removesuffix("-headless-shell"),
        "locale": "en-GB",
    }  # a shell reads none
    context = browser.browser_type.launch_persistent_context(
        tmp_path, args=[*CHROMIUM_FLAGS, *STORAGE[request.param]], **options
    )
    guest = Person(None, server.url, context=context)
    guest.has_storage = request.param == "storage kept apart"
    yield guest
    context.close()


def newest(server, form_id):
    with server.site.database.reading() as connection:
        return records.newest(connection, 1, form_id=form_id, owner_id=None)[0]


def save(guest, name):
    guest.say(name, "2")
    guest.click("Save")
    expect(guest.receipt).to_contain_text(name)


def test_a_guest_fills_in_reloads_attaches_and_saves_without_third_party_cookies(wary, server, page_with):
    wary.context.grant_permissions(["geolocation"])
    wary.context.set_geolocation({"latitude": 51.5007, "longitude": -0.1246})
    wary.open_framed(page_with("?form=site"))
    wary.click("Give my position")
    frame = wary.page.frames[1]
    assert "plain" not in frame.evaluate("(document.cookie = 'plain=1; SameSite=None; Secure', document.cookie)")
    assert {"camera", "microphone", "geolocation"} <= {*frame.evaluate("document.featurePolicy.allowedFeatures()")}
    expect(wary.field("position")).to_contain_text("51.5007")

    wary.page.reload()
    expect(wary.field("position")).to_contain_text("51.5007")
    wary.click("Attach a file")
    picture = {"name": "pump.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    with wary.page.expect_response(lambda response: response.request.method == "PUT") as upload:
        wary.view.get_by_role("dialog").locator("[type=file]").set_input_files(picture)
    assert upload.value.ok
    wary.wait_for_run()
    wary.click("Apply")
    wary.click("Save")
    expect(wary.receipt).to_contain_text("pump.jpg")
    record = newest(server, "site")
    expect(wary.receipt).to_contain_text(record.reference)
    assert record.values["position"]["latitude"] == 51.5007
    expect(wary.button("All forms")).to_have_count(0)

    wary.page.reload()
    expect(wary.receipt if wary.has_storage else wary.draft).to_contain_text(
        record.reference if wary.has_storage else "Needed"
    )


def test_the_frame_is_named_fits_a_phone_and_leaves_the_keyboard_to_its_page(person, server, page_with):
    guest = person(server, viewport={"width": 390, "height": 844}).open_framed(page_with())
    expect(guest.box).to_be_in_viewport(ratio=1)
    guest.wait_for_run()
    expect(guest.page.locator("iframe")).to_have_attribute("title", 'Seats "<b>" & more')
    expect(guest.page.locator("iframe")).not_to_be_focused()
    expect(guest.view.get_by_text("Sign in")).to_have_count(0)


@pytest.mark.parametrize("target", ["admin-people?a=1", "my-records?a=1", "?form=members"])
def test_nobody_is_signed_in_inside_a_frame_even_where_the_cookie_reaches_it(person, server, page_with, target):
    ana = person(server).open("/admin").sign_in("ana")
    ana.open_framed(page_with(target).replace("localhost", "127.0.0.1"))
    expect(ana.main).to_contain_text("Signing in isn't possible inside another site's page.")
    assert "formtalk_sign_in" in ana.page.frames[1].evaluate("document.cookie")
    expect(ana.view.get_by_role("textbox")).to_have_count(0)
    expect(ana.view.get_by_role("link", name="Open in a new tab")).to_have_attribute("href", f"{server.url}/{target}")


def test_a_receipt_in_a_frame_takes_the_whole_page_on_and_back_finds_it_again(person, server, outer, page_with):
    guest = person(server).open_framed(page_with("?form=onward"))
    save(guest, "Ada Lovelace")
    reference = newest(server, "onward").reference
    expect(guest.receipt).to_contain_text(reference)
    guest.page.wait_for_url(f"{outer.url}/thanks.html?ref={reference}")

    guest.page.go_back()
    expect(guest.receipt).to_contain_text(reference)
    expect(guest.view.get_by_role("link", name="Continue to localhost")).to_be_visible()
    expect(guest.button("Stay here")).to_be_hidden()


def test_whoever_stays_or_uses_the_receipt_goes_on_only_by_the_link(person, server, outer):
    guest = person(server).open("/?form=onward")
    for stay in (lambda: guest.click("Stay here"), lambda: guest.page.keyboard.press("Tab")):
        save(guest, "Grace Hopper")
        expect(guest.main).to_contain_text(re.compile(r"Going there in \d+ s"))
        stay()
        expect(guest.button("Stay here")).to_be_hidden()
        guest.click("Start another")
    save(guest, "Mary Jackson")
    guest.page.get_by_role("link", name="Continue to localhost").click()
    guest.page.wait_for_url(f"{outer.url}/thanks.html?ref={newest(server, 'onward').reference}")


def test_a_kiosk_stays_and_a_next_form_is_not_passed_by(person, server):
    guest = person(server).open("/?form=first")
    save(guest, "Ada Lovelace")
    expect(guest.page.get_by_role("link", name="Continue to localhost")).to_be_visible()
    expect(guest.button("Stay here")).to_be_hidden()

    guest.open("/?form=onward&kiosk=1").say("Ada Lovelace", "2")
    guest.click("Save")
    expect(guest.receipt).to_be_visible()
    guest.wait_for_run()
    expect(guest.main).not_to_contain_text("Continue to")


def test_an_author_sets_the_redirect_in_the_builder_and_is_told_of_a_bad_one(person, server):
    ana = person(server).open("/admin-forms?form=members").sign_in("ana")
    ana.main.get_by_role("button", name="Edit").first.click()
    ana.main.get_by_role("radio", name="Settings", exact=True).click()
    box = ana.main.get_by_role("textbox", name="Web page to go on to once it is saved")
    box.fill("example.org")
    box.press("Enter")
    expect(ana.main).to_contain_text("must be a whole web address")
    box.fill("https://example.org/{reference}")
    box.press("Enter")
    expect(ana.main).not_to_contain_text("must be a whole web address")
    ana.main.get_by_role("radio", name="Publish", exact=True).click()
    expect(ana.main).to_contain_text("https://example.org/{reference}")
