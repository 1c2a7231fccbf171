"""The presses that benchmarks/effort.py counts are all that a phone needs, and what spares them loses nothing."""

import pytest
from playwright.sync_api import expect

from benchmarks.effort import Effort, measure
from formtalk.store.desk import records
from tests.support.hands import Finger
from tests.support.sites import add_user
from tests.support.talk import bundled

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "locale": "en-US"}
ADA = {"name": "Ada Lovelace", "email": "ada@example.org", "message": "I'd like a quote for twenty licences."}
JORDAN = {
    "full_name": "Jordan Lee",
    "date_of_birth": "1979-05-04",
    "phone": "+14155550100",
    "reason": "A dry cough for two weeks",
    "allergies": ["Penicillin"],
    "smoker": False,
}


@pytest.fixture(scope="module", autouse=True)
def _admin(server):
    add_user(server.site, "ann", "admin")


class Thumb:
    """Never taps the message box: keys go wherever the page has put the focus."""

    def __init__(self, who):
        self.who, self.finger, self.keys = who, Finger(), 0

    @property
    def effort(self):
        return Effort(self.finger.taps, self.keys)

    def tap(self, *names):
        for name in names:
            log = self.who.page.locator(".ft-log")
            turn = log.get_attribute("data-at")
            expect(self.who.page.locator(".ft-tapped")).to_have_count(0)
            expect(self.who.button(name)).to_be_in_viewport(ratio=1)
            self.finger.tap(self.who.button(name))
            expect(self.who.page.locator(f'.ft-log[data-at="{turn}"]')).to_have_count(0)
            self.who.wait_for_run()

    def say(self, *texts):
        for text in texts:
            expect(self.who.box).to_be_focused()
            self.who.page.keyboard.type(text)
            self.keys += len(text)
            self.tap("Send message")


def saved(who, server, form_id):
    expect(who.receipt).to_be_visible()
    with server.site.database.reading() as connection:
        values = records.newest(connection, 1, form_id=form_id)[0].values
    return {name: value for name, value in values.items() if value is not None}


def counted(form_id, only_required):
    return measure(bundled(form_id), only_required)[0]


def at_the_medicines(person, server):
    guest = person(server, **PHONE).open("/?form=clinic_intake")
    guest.button("I agree, start").tap()  # a plain form's tick box is not counted either
    thumb = Thumb(guest)
    thumb.say("Jordan Lee", "5/4/1979", "4155550100", "A dry cough for two weeks")
    thumb.tap("Penicillin")
    return guest, thumb


def at_the_tasks_card(person, server):
    ann = person(server, **PHONE).open("/?form=task_log").sign_in("ann")
    thumb = Thumb(ann)
    thumb.say("Review the PR for auth")
    thumb.tap("High", "In progress")
    return ann, thumb


@pytest.mark.parametrize("only_required", [False, True])
def test_contact_us_takes_the_counted_presses(server, person, only_required):
    thumb = Thumb(guest := person(server, **PHONE).open("/?form=contact"))
    thumb.say(ADA["name"], ADA["email"])
    thumb.tap("Skip") if only_required else thumb.say("4155550100")
    thumb.say(ADA["message"])
    thumb.tap("Save")
    assert saved(guest, server, "contact") == ADA | ({} if only_required else {"phone": "+14155550100"})
    assert thumb.effort == counted("contact", only_required)


def test_clinic_intake_takes_the_counted_presses(server, person):
    guest, thumb = at_the_medicines(person, server)
    thumb.say("Metformin")
    thumb.tap("No")
    guest.page.keyboard.type("82")
    expect(guest.button("Save")).to_be_hidden()  # it would leave those words out
    thumb.keys += 2
    thumb.say(" kg")
    thumb.tap("Save")
    assert saved(guest, server, "clinic_intake") == JORDAN | {"medications": "Metformin", "weight": 82}
    assert thumb.effort == counted("clinic_intake", only_required=False)


def test_clinic_intakes_optional_questions_cost_nothing_when_left_empty(server, person):
    guest, thumb = at_the_medicines(person, server)
    expect(guest.page.get_by_role("group", name="Do you smoke?")).to_be_in_viewport(ratio=1)
    thumb.tap("No")
    expect(guest.conversation.locator(".ft-person").last).to_have_text("Smoker: No")
    expect(guest.page.get_by_role("region", name="Your answers so far")).to_be_in_viewport(ratio=1)
    thumb.tap("Save")
    assert saved(guest, server, "clinic_intake") == JORDAN
    assert thumb.effort == counted("clinic_intake", only_required=True)


def test_save_passes_over_a_last_card_which_no_keyboard_covers(server, person):
    ann, thumb = at_the_tasks_card(person, server)
    expect(ann.box).not_to_be_focused()
    for part in (ann.page.get_by_role("region", name="Your answers so far").locator("dl"), ann.button("Send message")):
        expect(part).to_be_in_viewport(ratio=1)
    thumb.tap("Save")
    task = {"title": "Review the PR for auth", "priority": "High", "status": "In progress"}
    assert saved(ann, server, "task_log") == task
    assert thumb.effort == counted("task_log", only_required=True)


def test_save_never_leaves_out_what_is_typed_on_the_card(server, person):
    ann, _thumb = at_the_tasks_card(person, server)
    day = ann.page.get_by_role("textbox", name="When is it due?")
    day.fill("31 Feb 2099")
    ann.button("Save").tap()
    expect(day).to_have_attribute("aria-invalid", "true")
    expect(ann.button("Save")).to_have_count(0)
    day.fill("3 Feb 2099")
    day.blur()
    expect(ann.page.get_by_role("region", name="Your answers so far")).to_contain_text("2099")
    expect(ann.receipt).to_have_count(0)


def test_a_tapped_answer_brings_the_keyboard_back_only_for_a_typed_question(server, person):
    thumb = Thumb(guest := person(server, **PHONE).open("/?form=employee_onboarding"))
    thumb.say("Sam Okoro", "sam@example.org")
    guest.box.blur()
    thumb.tap("Engineering", "Tomorrow", "Remote")
    expect(guest.box).not_to_be_focused()
    thumb.tap("Mac")
    expect(guest.box).to_be_focused()
    guest.enter("Name", "Sam Okoro-Lee")
    expect(guest.field("name")).to_contain_text("Okoro-Lee")
    guest.wait_for_run()
    expect(guest.box).not_to_be_focused()


def test_the_first_question_fits_above_a_keyboard(server, person):
    guest = person(server, **PHONE).open("/?form=contact")
    expect(guest.box).to_be_focused()
    assert "interactive-widget=resizes-content" in guest.page.locator("meta[name=viewport]").get_attribute("content")
    guest.page.set_viewport_size({"width": 390, "height": 480})  # as that setting has Android do
    expect(guest.button("Send message")).to_be_in_viewport(ratio=1)
    expect(guest.conversation.get_by_text("What's your name?")).to_be_in_viewport(ratio=1)


def test_the_review_is_not_followed_by_the_same_answers_again(server, person):
    guest = person(server, **PHONE).open("/?form=contact")
    guest.say("I'm Ada Lovelace, ada@example.org, 4155550100. I'd like a quote for twenty licences.")
    expect(guest.page.get_by_role("region", name="Review")).to_contain_text("Ada Lovelace")
    reply = guest.conversation.locator(".ft-assistant").last
    expect(reply.locator(".ft-hidden")).to_contain_text("• Name: Ada Lovelace")  # a screen reader still hears it
    assert reply.evaluate("one => (one.querySelector('.ft-hidden').remove(), one.innerText)").startswith("That's every")
    guest.say("my email is ada@example.net")
    expect(reply).to_contain_text("Changed")
    expect(reply.locator(".ft-hidden")).to_have_count(0)
