from datetime import date, timedelta

from playwright.sync_api import expect

from formtalk.store.desk import records
from tests.support.browsing import CHROMIUM_FLAGS, Person, Server
from tests.support.hands import Finger, Keys
from tests.support.model_server import ModelServer, hears
from tests.support.papers import HOTEL, LUNCH, TAXI, pdf, sound

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "locale": "en-US"}


def dropped(**texts):
    lately = f"\nDate: {date.today() - timedelta(days=3)}"
    undated = {name: "\n".join(line for line in text.split("\n") if "2026" not in line) for name, text in texts.items()}
    return [{"name": f"{n}.pdf", "mimeType": "application/pdf", "buffer": pdf(t + lately)} for n, t in undated.items()]


def assert_the_three_are_saved(lena, server):
    expect(lena.receipt).to_contain_text("$1,255.86")
    with server.site.database.reading() as connection:
        (record,) = records.newest(connection, 1, form_id="expense_claim", owner_id=None)
    assert record.reference == lena.receipt.locator(".ft-reference").inner_text()
    kept = [(one["amount"], one["receipt"].partition("/")[2]) for one in record.values["items"]]
    assert kept == [("32.50", "taxi.pdf"), ("18.24", "lunch.pdf"), ("1205.12", "hotel.pdf")]


def test_three_receipts_become_a_saved_claim_on_a_phone_with_no_amount_typed(server, person):
    lena, finger = person(server, **PHONE).open("/?form=expense_claim"), Finger()
    expect(lena.main).to_contain_text("Files are read on this server.")
    lena.say("Lena Fischer")
    with lena.page.expect_file_chooser() as chooser:
        finger.tap(lena.button("Upload files"))
    chooser.value.set_files(dropped(taxi=TAXI, lunch=LUNCH, hotel=HOTEL))
    expect(lena.main).to_contain_text("hotel.pdf")
    lena.page.wait_for_load_state("networkidle")
    expect(lena.button("Send message")).to_be_in_viewport(ratio=1)
    finger.tap(lena.button("Send message"))
    expect(lena.conversation).to_contain_text("Amount: $18.24 (“Total 18.24”)")
    lena.page.reload()
    finger.tap(lena.button("Yes"))
    expect(lena.field("items[1].amount")).to_contain_text("From “taxi.pdf”: TOTAL $32.50")
    finger.tap(lena.button("No"))
    expect(lena.page.get_by_role("region", name="Your answers so far")).to_contain_text("$18.24")
    finger.tap(lena.button("Save"))
    assert_the_three_are_saved(lena, server)


def test_three_receipts_become_a_saved_claim_by_keyboard_alone(server, person):
    keys = Keys(lena := person(server, viewport=PHONE["viewport"], locale="en-US").open("/?form=expense_claim"))
    keys.say("Lena Fischer")
    keys.pick(lena.button("Upload files"), dropped(taxi=TAXI, lunch=LUNCH, hotel=HOTEL))
    expect(lena.button("Remove hotel.pdf")).to_be_visible()
    expect(lena.button("Send message")).to_be_enabled()
    keys.press(lena.button("Send message"))
    keys.press(lena.button("Yes"), "Shift+Tab")
    expect(lena.conversation).to_contain_text("another expense")
    keys.press(lena.button("No"), "Shift+Tab")
    keys.press(lena.button("Go to the review"), "Shift+Tab")
    expect(lena.box).to_be_focused()
    keys.press(lena.button("Save"), "Shift+Tab")
    assert_the_three_are_saved(lena, server)


def test_a_pile_of_receipts_leaves_the_send_button_on_the_screen(server, person):
    lena = person(server, **PHONE).open("/?form=expense_claim")
    with lena.page.expect_file_chooser() as chooser:
        lena.button("Upload files").tap()
    chooser.value.set_files(dropped(**{f"taxi{number}": TAXI for number in range(8)}))
    expect(lena.button("Remove taxi7.pdf")).to_be_attached()
    expect(lena.button("Send message")).to_be_in_viewport(ratio=1)


def test_a_recording_is_shown_as_heard_and_its_name_is_offered(browser, chromium, person, tmp_path):
    (tmp_path / "voice.wav").write_bytes(sound(3, rate=16_000))
    microphone = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    microphone.append(f"--use-file-for-fake-audio-capture={tmp_path}/voice.wav")
    with (
        ModelServer() as speech,
        Server(tmp_path, FORMTALK_TRANSCRIPTION_URL=speech.url) as server,
        browser.browser_type.launch(executable_path=chromium, args=CHROMIUM_FLAGS + microphone) as listening,
    ):
        speech.on_recording(hears("My name is Lena Fisher."))
        lena = Person(listening, server.url, **PHONE).open("/?form=expense_claim")
        expect(lena.main).to_contain_text("goes to an AI model, and isn't kept here")
        lena.page.get_by_test_id("stChatInputMicButton").click()
        expect(lena.page.get_by_test_id("stChatInputApproveButton")).to_be_visible()
        lena.page.wait_for_timeout(1_500)
        lena.page.get_by_test_id("stChatInputApproveButton").click()
        expect(lena.conversation).to_contain_text("🎤 My name is Lena Fisher.")
        expect(lena.field("claimant")).not_to_contain_text("Lena")
        lena.click("Yes")
        expect(lena.field("claimant")).to_contain_text("Lena Fisher")

        refusing = person(server, **PHONE).open("/?form=expense_claim")
        refusing.page.get_by_test_id("stChatInputMicButton").tap()
        expect(refusing.page.get_by_text("I can't use your microphone")).to_be_visible()
        refusing.context.close()
