from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import Server

SURVEY = """
id: survey
title: Well survey
next: repair
translations: {Español: {title: Encuesta de pozos}}
fields:
  - name: village
    section: Place
    required: true
    translations: {Español: {question: "¿En qué pueblo está?"}}
  - {name: photo, type: file, required: true, section: Condition, question: "A photo of the well in ${village}?"}
"""
REPAIR = "{id: repair, title: Repair request, fields: [{name: village, required: true}, {name: fault, required: true}]}"


def test_a_translated_form_with_sections_takes_a_photo_and_leads_on_to_the_next(person, tmp_path):
    (tmp_path / "survey.yaml").write_text(SURVEY, encoding="utf-8")
    (tmp_path / "repair.yaml").write_text(REPAIR)
    Image.new("RGB", (40, 30), "teal").save(photo := BytesIO(), "PNG")
    with Server(tmp_path, FORMTALK_FORMS_DIR=str(tmp_path)) as server:
        guest, fetched = person(server), []
        guest.page.on("request", lambda request: fetched.append(request.url))
        guest.open("/?form=survey").page.get_by_role("combobox").click()
        guest.page.get_by_role("option", name="Español").click()
        expect(guest.conversation).to_contain_text("¿En qué pueblo está?")
        guest.say("Tarata")
        expect(guest.conversation).to_contain_text("A photo of the well in Tarata?")
        expect(guest.draft.locator(".ft-part > summary")).to_have_text(["Place 1 de 1", "Condition 0 de 1"])

        upload = {"name": "well.png", "mimeType": "image/png", "buffer": photo.getvalue()}
        guest.page.locator("input[type=file]").set_input_files(upload)
        guest.page.get_by_test_id("stChatInputSubmitButton").click()
        expect(guest.field("photo").locator("summary")).to_have_text("well.png")
        guest.click("Guardar")
        guest.click("Ver")
        expect(guest.page.get_by_alt_text("well.png")).to_have_js_property("naturalWidth", 40)
        with guest.page.expect_download() as download:
            guest.click("Descargar")
        assert download.value.path().read_bytes() == photo.getvalue()
        assert not [url for url in fetched if "/media/" in url and "/static/" not in url]

        guest.click("Siguiente: Repair request")
        expect(guest.field("village")).to_contain_text("de antes")
        expect(guest.field("village").locator("summary")).to_have_text("Tarata")
    assert "Traceback" not in server.console, server.console


def test_someone_who_writes_spanish_is_offered_it_and_their_message_is_then_read(person, server):
    guest = person(server).open("/?form=contact&language=en")
    guest.say("hola, me llamo Ana Ruiz")
    expect(guest.conversation).to_contain_text("¿Quiere continuar en español?")
    guest.click("Sí, en español")
    expect(guest.conversation).to_contain_text("Anotado. Nombre: Ana Ruiz")
    guest.page.reload()
    expect(guest.conversation).to_contain_text("¿A qué correo electrónico le respondemos?")
