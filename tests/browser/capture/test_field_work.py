"""A visit on a phone: with everything allowed, and by keyboard with everything refused."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import Server
from tests.support.hands import Keys, too_small
from tests.support.pictures import label, photo

VISIT = r"""
id: visit
title: Pump visit
fields:
  - {name: tag, type: barcode, required: true, pattern: 'P-\d{4}'}
  - {name: position, type: location, required: true}
  - {name: condition, type: rating, required: true}
  - {name: photos, type: files, required: true, max_length: 3, photo_size: 200}
  - {name: signature, type: signature, required: true}
"""
CARD = "{id: card, title: Card, fields: [{name: photos, type: files}, {name: position, type: location}, {name: note}]}"
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
CAMERA = """navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 })
  const pen = canvas.getContext("2d")
  setInterval(() => (window.seen ? pen.drawImage(seen, 0, 0) : pen.fillRect(0, 0, 9, 9)), 100)
  return (window.filmed = canvas.captureStream())
}"""
SHOW = "source => { const image = new Image(); image.onload = () => (window.seen = image); image.src = source }"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "visit.yaml").write_text(VISIT)
    (folder / "card.yaml").write_text(CARD)
    settings = {"FORMTALK_FORMS_DIR": str(folder), "FORMTALK_MAP_URL": "http://127.0.0.1/map/{latitude}/{longitude}"}
    with Server(folder, **settings) as running:
        yield running
    assert "Traceback" not in running.console, running.console


def upload(name, content):
    return {"name": name, "mimeType": "image/jpeg", "buffer": content}


def holds(guest, path, text):
    expect(guest.field(path).locator("summary")).to_have_text(text)


def is_easy_to_tap(guest):
    expect(guest.page.get_by_role("dialog").get_by_role("button").nth(1)).to_be_visible()
    return too_small(guest.page) == []


def test_a_visit_is_scanned_placed_rated_photographed_and_signed(person, server):
    here = {"latitude": 51.5007, "longitude": -0.1246}
    guest = person(server, **PHONE, permissions=["geolocation"], geolocation=here | {"accuracy": 150})
    page, dialog, fetched = guest.page, guest.page.get_by_role("dialog"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.add_init_script(CAMERA)
    guest.open("/?form=visit").click("Scan the code")
    expect(dialog).to_contain_text("Point the camera")
    page.evaluate(SHOW, f"data:image/jpeg;base64,{b64encode(label('other')).decode()}")
    expect(dialog).to_contain_text("“other” isn't in the format")
    assert is_easy_to_tap(guest)
    page.evaluate(SHOW, f"data:image/jpeg;base64,{b64encode(label('other', 'P-0042')).decode()}")
    holds(guest, "tag", "P-0042")
    page.wait_for_function("!filmed.active")

    guest.click("Give my position")
    expect(dialog).to_contain_text("within 150 m")
    assert is_easy_to_tap(guest)
    guest.context.set_geolocation(here | {"accuracy": 8})
    holds(guest, "position", "51.5007, -0.1246 (±8 m)")
    assert min(guest.button("4").bounding_box()[side] for side in ("width", "height")) >= 44
    guest.click("4")
    holds(guest, "condition", "4 of 5")

    guest.click("Attach files")
    picked = [upload("a.jpg", photo()), upload("cut.jpg", photo()[:900]), upload("b.jpg", photo(turned=6))]
    dialog.locator("[type=file]").set_input_files(picked)
    expect(dialog).to_contain_text("cut.jpg: That photo is damaged")
    expect(dialog.get_by_role("button", name="Remove")).to_have_count(2)
    assert is_easy_to_tap(guest)
    dialog.get_by_role("button", name="Remove").first.click()
    expect(dialog).not_to_contain_text("a.jpg")
    guest.click("Done")
    holds(guest, "photos", "b.jpg")

    guest.click("Sign")
    guest.click("Use this signature")
    expect(dialog).to_contain_text("Draw your signature in the box first")
    box, finger = dialog.locator("canvas").bounding_box(), guest.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 6, "touchEnd"]):
        points = [{"x": box["x"] + 30 + 35 * step, "y": box["y"] + 30 + 50 * (step % 2)}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [] if kind == "touchEnd" else points})
    assert is_easy_to_tap(guest)
    guest.click("Use this signature")
    holds(guest, "signature", "Signed")
    guest.click("Save")
    drawn = page.get_by_alt_text("signature.png").get_attribute("src")
    low, high = Image.open(BytesIO(b64decode(drawn.partition(",")[2]))).convert("L").getextrema()
    assert low < 80 and high == 255
    expect(page.get_by_role("link", name="Show on a map")).to_have_attribute(
        "href", "http://127.0.0.1/map/51.5007000/-0.1246000"
    )
    assert not [url for url in fetched if not url.startswith((server.url, "data:", "blob:"))]


def test_with_no_camera_position_or_pointer_there_is_another_way_to_answer(person, server):
    guest = person(server)
    page, dialog = guest.page, guest.page.get_by_role("dialog")

    def press(name, then=""):
        """Reaches it with Tab alone."""
        expect(target := guest.button(name) if not then else page.get_by_label(name)).to_be_visible()
        guest.wait_for_run()
        for _ in range(40):
            if target.evaluate("one => one === document.activeElement"):
                page.keyboard.type(then)
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab" if then or dialog.count() else "Shift+Tab")
        raise AssertionError(f"Tab never reaches {name}")

    guest.open("/?form=visit")
    press("Scan the code")
    expect(dialog).to_contain_text("The camera can't be used")
    for content, words in ((b"not a photo", "damaged"), (photo(), "No code"), (label("P-0001", "P-0002"), "several")):
        dialog.locator("[type=file]").set_input_files(upload("a.jpg", content))
        expect(dialog.get_by_role("status")).to_contain_text(words)
    assert is_easy_to_tap(guest)
    press("P-0002")
    holds(guest, "tag", "P-0002")

    press("Give my position")
    expect(dialog).to_contain_text("isn't allowed to know your position")
    press("Or type the latitude and longitude", "95.1, 10.2")
    expect(dialog).to_contain_text("Latitude goes from -90 to 90")
    expect(dialog.get_by_role("textbox")).to_have_value("95.1, 10.2")
    page.keyboard.press("Control+A")
    press("Or type the latitude and longitude", "45.1, 10.2")
    holds(guest, "position", "45.1, 10.2")
    press("2")
    holds(guest, "condition", "2 of 5")

    page.locator("input[type=file]").set_input_files([upload("a.jpg", photo()), upload("b.jpg", photo())])
    page.get_by_test_id("stChatInputSubmitButton").click()
    holds(guest, "photos", "a.jpg, b.jpg")
    press("Sign")
    press("Or type your full name", "Ada Lovelace")
    holds(guest, "signature", "Ada Lovelace (typed)")
    guest.click("Edit Condition")
    assert is_easy_to_tap(guest)
    dialog.get_by_role("button", name="5").click()
    holds(guest, "condition", "5 of 5")


def test_on_a_card_a_position_takes_one_tap_and_one_file_of_several_is_removed(person, server):
    guest = person(server, permissions=["geolocation"], geolocation={"latitude": 1.5, "longitude": 2.5, "accuracy": 5})
    card = guest.open("/?form=card").page.get_by_role("region", name="Questions")
    card.get_by_role("button", name="Give my position").click()
    holds(guest, "position", "1.5, 2.5 (±5 m)")
    card.locator("[type=file]").set_input_files([upload("a.jpg", photo()), upload("b.jpg", photo())])
    card.get_by_role("button", name="Edit").click()
    dialog = guest.page.get_by_role("dialog")
    expect(dialog).to_contain_text("b.jpg")
    expect(removing := dialog.get_by_role("button", name="Remove")).to_have_count(2)
    guest.wait_for_run()
    removing.last.click()
    expect(dialog).not_to_contain_text("b.jpg")
    guest.wait_for_run()
    guest.page.keyboard.press("Escape")
    holds(guest, "photos", "a.jpg")


def test_files_are_picked_and_removed_by_keyboard_and_a_dialog_hands_the_focus_back(person, server):
    keys = Keys(guest := person(server, viewport=PHONE["viewport"]).open("/?form=visit"))
    dialog = guest.page.get_by_role("dialog")
    for answer in ("P-0042", "45.1, 10.2", "4"):
        keys.say(answer)
    keys.press(guest.button("Attach files"), "Shift+Tab")
    both = [upload("a.jpg", photo()), upload("b.jpg", photo())]
    keys.pick(dialog.locator("button", has_text="Upload"), both)
    expect(dialog).to_contain_text("b.jpg")
    expect(guest.button("Remove")).to_have_count(2)
    keys.press(guest.button("Remove").first)
    expect(dialog).not_to_contain_text("a.jpg")
    keys.press(guest.button("Done"))
    holds(guest, "photos", "b.jpg")
    expect(guest.box).to_be_focused()

    keys.press(guest.button("Edit Condition"))
    keys.press(dialog.get_by_role("button", name="5"))
    holds(guest, "condition", "5 of 5")
    expect(guest.button("Edit Condition")).to_be_focused()
