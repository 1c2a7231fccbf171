import json
import re

import pytest
from playwright.sync_api import expect

from formtalk.forms.loading import parse_form
from formtalk.service.access import OPERATOR
from formtalk.service.building.publishing import Publishing
from tests.support.browsing import Server
from tests.support.model_server import ModelServer, says
from tests.support.sites import add_user, save_record

ORGANISATION = 'St. Ann\'s <b>"Clinic"</b>'


@pytest.fixture(scope="module")
def model():
    with ModelServer() as running:
        yield running


@pytest.fixture(scope="module")
def server(browser, model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("builder")
    (folder / "forms").mkdir()
    (folder / "forms" / "torn.yaml").write_text("id: torn\ntitle: Torn\nfields:\n  - {name: a, type: colour}\n")
    settings = {"FORMTALK_FORMS_DIR": str(folder / "forms"), "FORMTALK_ORGANISATION": ORGANISATION}
    with Server(folder, **settings, **model.env) as running:
        add_user(running.site, "ana", "admin")
        yield running
    assert "Traceback" not in running.console, running.console


@pytest.fixture
def admin(server, person):
    return person(server).open("/admin-forms").sign_in("ana")


def press(who, words):
    who.main.get_by_role("button", name=words).first.click()


def tab(who, name):
    who.main.get_by_role("radio", name=name, exact=True).click()


def box(who, label):
    return who.main.get_by_role("textbox", name=label, exact=True)


def add(who, label, kind):
    box(who, "New question").fill(label)
    who.choose("Kind of answer", kind)
    who.click("Add")
    expect(box(who, "Label")).to_have_value(label)


def test_a_form_is_built_with_widgets_tried_published_and_closed(server, admin, person):
    expect(admin.main).to_contain_text("torn.yaml can't be loaded")
    press(admin, "Start from scratch")
    box(admin, "Title").fill("Flu *clinic*")
    admin.click("Start")
    add(admin, "Slot", "One choice")
    admin.main.get_by_role("textbox", name="Choices, one on each line").fill("Morning\nEvening")
    add(admin, "Transport", "Yes or no")
    admin.main.get_by_text("When to ask").click()
    admin.choose("Ask only if", "Slot")
    admin.choose("Value", "Evening")
    admin.click("Add the condition")
    expect(admin.main).to_contain_text("Ask only if “Slot” is Evening")
    admin.page.reload()
    admin.main.get_by_text("Type it as a rule").first.click()
    expect(box(admin, "As a rule")).to_have_value('slot == "Evening"')

    tab(admin, "Try it")
    admin.say("Ada Lovelace")
    admin.click("Evening")
    expect(admin.conversation.locator(".ft-assistant").last).to_contain_text("ransport")
    tab(admin, "Publish")
    admin.click("Publish")
    expect(admin.main.get_by_alt_text("QR code of the link")).to_be_visible()
    with admin.page.expect_download() as download:
        press(admin, "YAML")
    assert parse_form(download.value.path().read_text()).digest == server.site.catalog.form("flu_clinic").digest

    expect(admin.main).to_contain_text("work only on the computer that runs Formtalk")
    link = admin.main.locator("code").first.inner_text()
    guest = person(server).open(link)
    expect(guest.conversation).to_contain_text("Flu *clinic*")
    expect(guest.page.get_by_text(ORGANISATION)).to_be_visible()
    admin.click("Close the form")
    expect(admin.button("Reopen")).to_be_visible()
    expect(guest.open(link).main).to_contain_text("“Flu *clinic*” is closed")


def test_an_import_shows_its_notes_and_its_next_version_shows_what_changes(server, admin):
    schema = {"title": "Pets", "type": "object", "properties": {"pet": {"type": "string", "not": {"const": "x"}}}}
    press(admin, "Import a form")
    file = {"name": "pets.json", "mimeType": "application/json", "buffer": json.dumps(schema).encode()}
    admin.main.locator("input[type=file]").set_input_files(file)
    expect(admin.main.get_by_role("region", name="Notes")).to_contain_text("pet")
    admin.click("Publish")
    press(admin, "Edit")
    tab(admin, "YAML")
    expect(box(admin, "YAML")).to_have_value(re.compile("^id: pets"))
    text = box(admin, "YAML").input_value()
    box(admin, "YAML").fill("max_rouns: 5\n" + text)
    admin.click("Check")
    expect(admin.main.get_by_role("alert")).to_contain_text("line 1: key “max_rouns”")
    box(admin, "YAML").fill("max_rounds: 5\n" + text)
    tab(admin, "Questions")
    box(admin, "Label").fill("Animal")
    tab(admin, "Publish")
    expect(admin.main.get_by_role("region", name="What changes")).to_contain_text("Pet → Animal")
    admin.click("Publish version 2")
    expect(admin.main.get_by_role("region", name="Versions")).to_contain_text("Version 2 · ana")
    changes = Publishing(server.site, OPERATOR).history("pets")[0].differences
    assert [change.after for change in changes] == ["5", "Animal"]


def test_a_described_form_opens_in_the_editor_where_a_change_can_be_refused_or_undone(admin, model):
    model.on_aside(says("id: walk\ntitle: Walk\nfields:\n  - {name: age, type: integer}\n  - {name: town}"))
    press(admin, "Describe a form")
    box(admin, "Description or questionnaire").fill("Sign up for the walk")
    admin.click("Write the form")
    outline = admin.main.get_by_role("navigation", name="Questions").get_by_role("button")
    press(admin, "Down")
    expect(outline.first).to_contain_text("Town")
    press(admin, "Undo")
    expect(outline.first).to_contain_text("Age")
    box(admin, "Label").fill("Years")
    box(admin, "Label").press("Enter")
    expect(outline.first).to_contain_text("Years")
    press(admin, "Undo")
    expect(box(admin, "Label")).to_have_value("Age")
    admin.main.get_by_text("When to ask").click()
    admin.main.get_by_text("Type it as a rule").first.click()
    box(admin, "As a rule").fill("town ==")
    box(admin, "As a rule").press("Enter")
    expect(admin.main.get_by_role("alert")).to_contain_text("not a valid rule")
    expect(box(admin, "As a rule")).to_have_value("town ==")


TRIP = """
id: trip
title: Trip
consent: true
notice: We keep this for a year.
fields:
  - {name: how, type: choice, choices: [Car, Bus]}
  - {name: plate, when: 'how == "Car"', required: true}
"""


def upload(who, text):
    press(who, "Import a form")
    file = {"name": "form.yaml", "mimeType": "application/yaml", "buffer": text.encode()}
    who.main.locator("input[type=file]").set_input_files(file)


def enter(who, label, text):
    box(who, label).fill(text)
    box(who, label).blur()


def test_a_form_in_use_is_reworded_and_renamed_and_its_records_follow(server, admin):
    upload(admin, TRIP)
    admin.click("Publish")
    expect(admin.main).to_contain_text("Version 1 is published")
    save_record(server.site, form_id="trip", values={"how": "Car", "plate": "AB 1"})
    press(admin, "Edit")
    press(admin, "Remove")
    expect(admin.page.get_by_role("dialog")).to_contain_text("The condition of “Plate”")
    admin.click("Keep it")
    expect(admin.page.get_by_role("dialog")).to_have_count(0)
    enter(admin, "Choices, one on each line", "Own vehicle\nBus")
    expect(admin.main).to_contain_text("Is the choice Own vehicle the same as the earlier Car?")
    admin.main.get_by_text("Name and calculation").click()
    enter(admin, "Name", "way")
    admin.page.wait_for_url(re.compile("field=way"))
    tab(admin, "Try it")
    expect(admin.main.get_by_role("region", name="Before you start")).to_contain_text("We keep this for a year.")
    admin.click("I agree, start")
    admin.click("Own vehicle")
    expect(admin.conversation.locator(".ft-assistant").last).to_contain_text("Plate?")
    tab(admin, "Publish")
    expect(admin.main.get_by_role("region", name="What changes")).to_contain_text("how → way")
    Publishing(server.site, OPERATOR).set_listed("trip", False)
    admin.click("Publish version 2")
    expect(admin.main).to_contain_text("Version 2 is published")
    assert "trip" in server.site.catalog.unlisted
    expect(admin.open("/admin?form=trip").main.get_by_role("cell", name="Own vehicle")).to_be_visible()

    upload(
        admin.open("/admin-forms"),
        "{id: trip, title: Outing, fields: [{name: l, type: list, fields: [{name: description}]}]}",
    )
    expect(admin.main).to_contain_text("A new form, or a new version?")
    admin.click("A new form")
    expect(admin.button("Publish")).to_be_visible()
    tab(admin, "Questions")
    press(admin, "Description")
    expect(box(admin, "Label")).to_have_value("Description")
    enter(admin, "Label", "Stop")
    admin.page.wait_for_url(re.compile(r"field=l\.stop"))
    expect(box(admin, "Label")).to_have_value("Stop")


def test_the_page_of_a_form_file_says_what_looks_renamed(server, admin):
    file = server.folder / "forms" / "call.yaml"
    file.write_text("{id: call, title: Call, fields: [{name: town}]}")
    save_record(server.site, form_id="call", values={"town": "Leeds"})
    file.write_text("{id: call, title: Call, fields: [{name: home_town}]}")
    expect(admin.open("/admin-forms?form=call").main).to_contain_text("home_town, add was: town")


def test_the_link_to_share_is_the_public_one(tmp_path, person):
    with Server(tmp_path, FORMTALK_PUBLIC_URL="https://forms.example.org/ask/") as server:
        add_user(server.site, "ana", "admin")
        admin = person(server).open("/admin-forms?form=contact").sign_in("ana")
        expect(admin.main.locator("code").first).to_have_text("https://forms.example.org/ask/?form=contact")
        expect(admin.main).not_to_contain_text("FORMTALK_PUBLIC_URL")


def test_a_form_is_translated_by_hand_and_by_a_model_then_tried_and_published(server, model, admin, person):
    upload(admin, "{id: well, title: Well, fields: [{name: village, question: Say where.}]}")
    tab(admin, "Translate")
    admin.choose("Add a language", "Spanish")
    enter(admin, "The form: title, Well", "Pozo")
    expect(admin.main).to_contain_text("1 of 3 translated")
    model.on_aside(says(json.dumps({"1": "Pueblo", "2": "¿Dónde está?"})))
    admin.click("Draft what is missing")
    expect(box(admin, "Village: label, Village")).to_have_value("Pueblo")
    expect(admin.main).to_contain_text("2 drafted by a model")
    admin.click("I have checked these")
    expect(admin.main).not_to_contain_text("drafted by a model")
    admin.click("Try it")
    expect(admin.main.locator(".ft-log")).to_contain_text("¿Dónde está?")
    tab(admin, "Publish")
    admin.click("Publish")
    expect(admin.main).to_contain_text("Version 1 is published.")
    expect(person(server, locale="es-AR").open("/?form=well").main.get_by_role("heading", name="Pozo")).to_be_visible()


def test_a_grid_with_one_answer_for_all_is_built_with_widgets_and_tried(admin):
    press(admin, "Start from scratch")
    box(admin, "Title").fill("Van check")
    admin.click("Start")
    for label in ("Tyres", "Horn"):
        add(admin, label, "Yes or no")
        if label == "Tyres":  # it stays open for the next question
            admin.main.get_by_text("Asking together").click()
        box(admin, "Ask it with its neighbours of this group").fill("van")
        admin.page.keyboard.press("Enter")
        admin.wait_for_run()
    expect(admin.main).to_contain_text("It is asked with Tyres.")
    admin.choose("One tap may answer the whole grid with", "Yes")
    tab(admin, "Try it")
    admin.say("Ada Lovelace")
    admin.click("All Yes")
    expect(admin.conversation).to_contain_text("Tyres and Horn: Yes")
