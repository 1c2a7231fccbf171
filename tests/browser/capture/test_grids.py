import shutil
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from formtalk.store.desk import records
from tests.support.browsing import Server
from tests.support.hands import Finger, Keys
from tests.support.needs import ROOT

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
NARROW = {"viewport": PHONE["viewport"]}
OFTEN = ["Never", "Some days", "Most days", "Every day"]
TROUBLES = ["Headaches", "Back pain", "Sore eyes", "Stiff neck", "Poor sleep", "Wrist pain", "Cough", "Cramp", "Thirst"]
GIVEN = {f"q{number}": OFTEN[number % 4] for number in range(9)}
SCREEN = "id: screen\ntitle: Health at work\nfields:\n" + "".join(
    f"  - {{name: q{number}, label: {label}, type: choice, choices: {OFTEN}, required: true}}\n"
    for number, label in enumerate(TROUBLES)
)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("grids")
    (folder / "screen.yaml").write_text(SCREEN)
    for name in ("equipment_inspection", "expense_claim"):
        shutil.copy(ROOT / "forms" / f"{name}.yaml", folder)
    with Server(folder, FORMTALK_FORMS_DIR=str(folder)) as running:
        yield running
    assert "Traceback" not in running.console, running.console


def photo():
    Image.new("RGB", (40, 30), "teal").save(content := BytesIO(), "PNG")
    return {"name": "brakes.png", "mimeType": "image/png", "buffer": content.getvalue()}


def card(guest):
    return guest.page.get_by_role("region", name="Questions")


def choice(guest, row, answer):
    return card(guest).get_by_role("radiogroup", name=row, exact=True).get_by_role("radio", name=answer, exact=True)


def saved(guest, server, form_id):
    expect(guest.receipt).to_be_visible()
    with server.site.database.reading() as connection:
        return records.newest(connection, 1, owner_id=None, form_id=form_id)[0].values


def assert_one_fault_with_its_photo(values):
    assert list(values.values()).count("OK") == 28
    assert (values["brakes"], values["brakes_photo"].partition("/")[2]) == ("Fault", "brakes.png")


def test_a_checklist_with_one_fault_and_its_photo_takes_at_most_ten_taps_and_two_messages(server, person):
    guest, finger = person(server, **PHONE).open("/?form=equipment_inspection"), Finger()
    guest.say("Dana Cole, FL-204")
    finger.tap(choice(guest, "Brakes?", "Fault"))
    with guest.page.expect_file_chooser() as chooser:
        finger.tap(card(guest).get_by_label("A photo of the brakes?"))
    chooser.value.set_files(photo())
    finger.taps += 1  # in the phone's own gallery
    expect(card(guest)).to_contain_text("brakes.png")
    expect(guest.page.locator(".ft-urgent")).to_contain_text("Don't drive this truck")
    finger.tap(guest.button("The rest OK"))
    expect(card(guest)).to_contain_text("29 of 29 answered")
    guest.say("The pedal is soft")
    finger.tap(guest.button("Continue"))
    finger.tap(guest.button("Sign"))
    finger.draw(guest.page.get_by_role("dialog").locator("canvas"))
    finger.tap(guest.button("Use this signature"))
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
    said = ["Dana Cole, FL-204", "The pedal is soft", "Signed"]  # two messages, and what stands for the signature
    expect(guest.conversation.locator(".ft-person")).to_have_text(said, use_inner_text=True)
    finger.tap(guest.button("Save"))
    values = saved(guest, server, "equipment_inspection")
    assert_one_fault_with_its_photo(values)
    assert values["brakes_note"] == "The pedal is soft"
    assert finger.taps <= 10


def test_by_keyboard_alone_the_checklist_takes_no_more_presses_or_messages(server, person):
    keys = Keys(guest := person(server, **NARROW).open("/?form=equipment_inspection"))
    keys.say("Dana Cole, FL-204")
    keys.say("all ok except the brakes")
    keys.reach(card(guest).get_by_label("What's wrong with the brakes?"), "Shift+Tab")
    keys.keyboard.type("The pedal is soft\n")
    expect(picker := card(guest).get_by_label("A photo of the brakes?")).to_be_focused()
    keys.pick(picker, photo())
    expect(card(guest).get_by_role("radio", name="1", exact=True)).to_be_focused()
    keys.keyboard.press("End")
    keys.press(guest.button("Continue"))
    expect(guest.box).to_be_focused()
    keys.press(guest.button("Sign"), "Shift+Tab")
    keys.reach(guest.page.get_by_label("Or type your full name"))
    keys.keyboard.type("Dana Cole")
    keys.press(guest.button("Sign with this name"))
    expect(guest.box).to_be_focused()
    keys.press(guest.button("Save"), "Shift+Tab")
    assert_one_fault_with_its_photo(saved(guest, server, "equipment_inspection"))
    assert keys.presses <= 10


def test_urgent_words_above_a_card_leave_the_message_box_on_the_screen(server, person):
    guest = person(server, **PHONE).open("/?form=equipment_inspection")
    guest.say("Dana Cole, FL-204", "I smell gas", "I can't breathe")
    expect(guest.page.locator(".ft-urgent p")).to_have_count(2)
    for part in (guest.page.locator(".ft-urgent"), guest.button("All OK"), guest.button("Send message")):
        expect(part).to_be_in_viewport(ratio=1)


def test_nine_questions_take_nine_taps_and_none_is_lost_however_they_are_timed(server, person):
    guest, finger = person(server, **PHONE).open("/?form=screen"), Finger()
    expect(card(guest)).to_be_visible()
    for label, answer, pause in zip(TROUBLES, GIVEN.values(), [0, 0, 360, 0, 380, 420, 0, 500, 0], strict=True):
        finger.tap(choice(guest, label, answer))
        guest.page.wait_for_timeout(pause)  # some land while the ones before are being stored
    expect(guest.page.get_by_role("region", name="Review")).to_be_visible()
    assert finger.taps == 9
    expect(guest.conversation.locator(".ft-person")).to_have_count(0)
    expect(guest.conversation.locator(".ft-assistant")).to_have_count(2)
    guest.click("Save")
    assert saved(guest, server, "screen") == GIVEN


def test_nine_questions_take_nine_keys_and_an_arrow_answers_nothing(server, person):
    keys = Keys(guest := person(server, **NARROW).open("/?form=screen"))
    expect(guest.box).to_be_focused()
    keys.reach(choice(guest, "Headaches", "Never"), "Shift+Tab")
    guest.page.keyboard.press("ArrowRight")
    expect(choice(guest, "Headaches", "Some days")).to_be_focused()
    expect(card(guest).get_by_role("radio", checked=True)).to_have_count(0)
    guest.page.keyboard.type("123412341")
    expect(guest.box).to_be_focused()
    expect(guest.conversation.locator(".ft-person")).to_have_count(0)
    keys.press(guest.button("Save"), "Shift+Tab")
    assert saved(guest, server, "screen") == GIVEN


def test_the_draft_opens_out_into_a_form_that_keeps_what_is_being_typed_and_shows_what_it_refuses(server, person):
    guest = person(server).open("/?form=expense_claim")
    guest.click("Fill in as a form")
    guest.draft.get_by_label("What's your name?").fill("Lena Fischer")
    guest.click("Add to Expenses")
    day, amount = guest.draft.get_by_label("Which day was that?"), guest.draft.get_by_label("How much was it")
    day.fill("31 Feb 2026")
    guest.draft.get_by_role("radio", name="Meals").click()
    amount.press_sequentially("1,200.50", delay=150)
    expect(day).to_have_attribute("aria-invalid", "true")
    guest.click("Go to the review")
    expect(guest.draft).to_contain_text("$1,200.50")
    expect(day).to_have_value("31 Feb 2026")
    day.fill("3 Feb 2026")
    guest.click("Go to the review")
    expect(guest.button("Fill in as a form")).to_be_visible()
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
    guest.click("Save")
    item = {"date": "2026-02-03", "category": "Meals", "amount": "1200.50"}
    assert saved(guest, server, "expense_claim")["items"] == [item]


def test_taps_made_while_the_server_is_down_are_stored_when_it_is_back(server, person):
    guest = person(server, **PHONE).open("/?form=screen")
    choice(guest, "Headaches", "Never").tap()
    expect(card(guest)).to_contain_text("1 of 9 answered")
    server.__exit__()
    choice(guest, "Back pain", "Every day").dispatch_event("click")  # a notice of the outage may lie over it
    server.__enter__()
    expect(card(guest)).to_contain_text("2 of 9 answered")
    expect(guest.field("q1").locator("summary")).to_have_text("Every day")
