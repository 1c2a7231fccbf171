"""A coordinator builds a whole form from nothing by picking and typing words, and a guest fills it in."""

from playwright.sync_api import expect

from tests.browser.admin.test_builder import add, box, press, tab
from tests.support.sites import add_user


def unfold(who, title):
    summary = who.main.locator("summary").filter(has_text=title)
    if not summary.evaluate("one => one.parentElement.open"):
        summary.click()


def enter(who, label, text):
    field = box(who, label).filter(visible=True).last
    field.fill(text)
    field.blur()
    who.wait_for_run()


def limit(who, choice, building):
    who.choose("Choices to limit", choice)
    who.page.keyboard.press("Escape")
    who.choose("Offer them only if", "Building")
    who.choose("Value", building)
    who.click("Limit these choices")
    expect(who.main).to_contain_text(f"Offer them only if “Building” is {building}")


def test_a_form_with_rules_of_every_kind_is_built_without_typing_one(server, person):
    add_user(server.site, "ana", "admin")
    admin = person(server, viewport={"width": 1280, "height": 1500}).open("/admin-forms").sign_in("ana")
    press(admin, "Start from scratch")
    box(admin, "Title").fill("Room booking")
    admin.click("Start")
    add(admin, "Building", "One choice")
    enter(admin, "Choices, one on each line", "North\nSouth")
    add(admin, "Room", "One choice")
    enter(admin, "Choices, one on each line", "Library\nHall\nGarden")
    unfold(admin, "Choices that depend on other answers")
    limit(admin, "Library", "North")
    limit(admin, "Hall", "South")
    unfold(admin, "Understanding the answer")
    enter(admin, "Other words for “Library”", "reading room, stacks")
    add(admin, "People", "Whole number")
    add(admin, "Steward", "Person's name")
    unfold(admin, "When to ask")
    admin.choose("Required only if", "People")
    admin.choose("Test", "is more than")
    admin.main.get_by_role("spinbutton", name="Value").fill("30")
    admin.click("Add the condition")
    expect(admin.main).to_contain_text("Required only if “People” is more than 30")

    tab(admin, "Settings")
    unfold(admin, "Warnings")
    unfold(admin, "Add a warning")
    admin.choose("The answers are fine if", "People")
    admin.choose("Test", "is at most")
    admin.main.get_by_role("spinbutton", name="Value").fill("35")
    enter(admin, "What to say if they are not", "That will be a squeeze.")
    admin.click("Add the warning")
    expect(admin.main.get_by_text("The answers are fine if “People” is at most 35")).to_be_visible()
    unfold(admin, "A form to fill in next")
    admin.choose("Add a form", server.site.catalog.form("contact").title)
    admin.choose("Offer it only if", "Room")
    admin.choose("Value", "Library")
    admin.click("Add the condition")
    expect(admin.main.get_by_text("Offer it only if “Room” is Library")).to_be_visible()
    unfold(admin, "Urgent answers")
    unfold(admin, "Add something urgent")
    enter(admin, "What to say", "Leave the building now.")
    enter(admin, "Phrases, with commas between", "fire, smoke")
    admin.click("Add it")
    expect(admin.main).to_contain_text("Urgent answers (1)")
    tab(admin, "Translate")
    admin.choose("Add a language", "Spanish")
    enter(admin, "The form: urgent notice, Leave the building now.", "Salga del edificio.")
    enter(admin, "The form: urgent phrases, with commas between, fire, smoke", "fuego, humo")
    expect(admin.main).to_contain_text("2 of 14 translated")
    tab(admin, "Publish")
    admin.click("Publish")
    expect(admin.main).to_contain_text("Version 1 is published")

    guest = person(server).open("/?form=room_booking")
    guest.say("Ada Lovelace", "North")
    expect(guest.conversation).to_contain_text("Library")
    expect(guest.conversation).not_to_contain_text("Hall")
    guest.say("the stacks", "40 people", "skip")
    expect(guest.field("room")).to_contain_text("Library")
    guest.say("Grace Hopper")
    expect(guest.field("steward")).to_contain_text("Grace Hopper")
    expect(guest.conversation).to_contain_text("That will be a squeeze.")
    spanish = person(server, locale="es-ES").open("/?form=room_booking")
    spanish.say("Hay humo en el pasillo")
    expect(spanish.main).to_contain_text("Salga del edificio.")
