import re

import pytest
from playwright.sync_api import expect

from tests.support.sites import add_user, save_record


@pytest.fixture(scope="module", autouse=True)
def _admin(server):
    """Nobody signs in before there is one."""
    add_user(server.site, "root", "admin")


def test_a_guests_message_that_sounds_like_a_request_reaches_its_field(server, person):
    guest = person(server).open("/?form=contact")
    guest.say("Ada Lovelace", "ada@example.org", "skip", "Please update my records with my new address, 4 Mill Lane")
    expect(guest.field("message")).to_contain_text("Please update my records")


def test_words_with_two_readings_take_one_tap_even_after_a_reload(server, person):
    add_user(server.site, "di")
    user = person(server).open("/sign-in").sign_in("di").open("/?form=task_log")
    user.say("Submit expense claim")
    user.page.reload()
    expect(user.conversation).to_contain_text("Submit expense claim")
    user.click("1. Yes, it's my answer")
    expect(user.field("title")).to_contain_text("Submit expense claim")


def test_a_recall_keeps_its_change_and_a_failed_one_its_words(server, person):
    actor = add_user(server.site, "ed")
    for title in ("Write the quarterly report", "Print the quarterly report"):
        save_record(server.site, actor, "task_log", {"title": title, "priority": "Low", "status": "To do"})
    user = person(server).open("/sign-in").sign_in("ed")
    user.send("mark the audit task as done")
    expect(user.main).to_contain_text("I found no record")
    expect(user.box).to_have_value("mark the audit task as done")
    user.send("mark the quarterly report task as done")
    user.page.get_by_role("button", name="Write the quarterly report").click()
    expect(user.conversation).to_contain_text("Changed the status from To do to Done")


def test_the_question_of_which_field_has_a_button_for_each(server, person):
    guest = person(server).open("/?form=employee_onboarding")
    guest.say(
        "Sam Okoro", "sam@example.org", "my manager is sam@example.org", "Engineering, next Monday, remote", "x@y.org"
    )
    expect(guest.button("Email")).to_be_visible()
    guest.click("Manager's email")
    expect(guest.field("manager_email")).to_contain_text("x@y.org")


def test_a_failed_check_has_a_button_for_each_of_its_fields(server, person):
    guest = person(server).open("/?form=employee_onboarding")
    guest.say("Sam Okoro", "sam@example.org", "my manager is sam@example.org")
    guest.click("Manager's email")
    expect(guest.conversation).to_contain_text("What's your manager's email address?")


def test_after_two_failed_tries_each_field_of_a_question_can_be_entered_directly(server, person):
    guest = person(server).open("/?form=employee_onboarding")
    guest.say("Sam Okoro", "sam@example.org", "my manager is sam@example.org", "purple", "purple")
    expect(guest.conversation).to_contain_text("You can also enter it directly")
    guest.page.get_by_role("button", name=re.compile("Enter .*manager's email directly")).click()
    expect(guest.page.get_by_role("dialog").get_by_text("They approve your access")).to_be_visible()


def test_a_questions_own_buttons_wait_while_another_is_asked(server, person):
    guest = person(server).open("/?form=contact")
    guest.say("Ada Lovelace", "ada@example.org")
    expect(guest.button("Skip")).to_be_visible()
    guest.say("Please update my records with my new address, 4 Mill Lane")
    expect(guest.conversation.get_by_role("button")).to_have_text(["Yes", "No"])
