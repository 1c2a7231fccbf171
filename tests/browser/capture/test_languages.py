"""A page has no English if every word on it is one of the Spanish catalogue's, the form's or the person's.

The same sweep finds what is too small to tap.
"""

import re
from io import BytesIO

import pytest
from babel import Locale
from PIL import Image
from playwright.sync_api import expect

from fitting.messages import catalogue_of
from formtalk.forms.texts import texts
from formtalk.store.desk import records
from tests.support.browsing import Server
from tests.support.hands import too_small
from tests.support.needs import ROOT
from tests.support.sites import add_user

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "locale": "es-MX"}
VISIT = """
id: visita
title: Visita
language: es
fields:
  - {name: foto, type: file}
  - {name: hora, type: time}
  - {name: sala, type: choice, choices: [Stop, Dark]}
  - {name: firma, type: signature}
  - {name: lugar, type: location}
  - {name: lote, type: barcode}
  - {name: nota, type: rating}
"""
ARABIC = """
id: well
title: بئر
language: ar
fields:
  - {name: village, label: القرية, question: ما اسم القرية؟, required: true}
  - {name: phone, type: phone, label: الهاتف, required: true}
"""
GERMAN = """
id: pumpe
title: Pumpe
language: de
fields:
  - {name: tank, type: boolean, label: Druckausgleichsbehälter, allow_unknown: true, group: pumpe}
  - {name: motor, type: boolean, group: pumpe}
"""
LEFT_EDGES = """(part, words) => words.map((word) => {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), range = new Range()
  while (texts.nextNode() && !texts.currentNode.data.includes(word));
  range.setStart(texts.currentNode, texts.currentNode.data.indexOf(word))
  range.setEnd(texts.currentNode, range.startOffset + word.length)
  return range.getBoundingClientRect().left
})"""
PRIVATE = "{id: privado, title: Privado, language: es, access: signed_in, fields: [{name: nota}]}"
TYPED = "Lucía Romero perdón me llamo Ana Ramos tos seca desde hace dos semanas pozo png"
NAMES = "HH Formtalk Streamlit v Español Pumpe kg MB KB B JPG JPEG PNG GIF WEBP HEIC HEIF PDF"
ON_THE_PAGE = """() => {
  const found = [document.title], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const noWords = "script, style, noscript, code, [translate=no], [data-testid=stIconMaterial]"
  while (texts.nextNode()) if (!texts.currentNode.parentElement.closest(noWords)) found.push(texts.currentNode.data)
  for (const name of ["aria-label", "aria-roledescription", "aria-valuetext", "placeholder", "title", "alt"])
    for (const part of document.querySelectorAll(`[${name}]`)) found.push(part.getAttribute(name))
  return found
}"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    (folder / "clinic.yaml").write_bytes((ROOT / "forms/clinic_intake.yaml").read_bytes())
    for name, text in {"visita": VISIT, "well": ARABIC, "pumpe": GERMAN, "privado": PRIVATE}.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    with Server(folder, FORMTALK_FORMS_DIR=str(folder)) as running:
        add_user(running.site, "ana", "admin")
        yield running
    assert "Traceback" not in running.console, running.console


def words_in(*all_texts):
    return set(re.findall(r"[a-záéíóúüñ]+", re.sub(r"\{\w+\}|\b\w{4}-\w{4}-\w{4}\b", " ", " ".join(all_texts)).lower()))


class Sweep:
    def __init__(self, who, site):
        said = [one.string for one in catalogue_of("es") if one.id]
        spanish = [text for one in said for text in ([one] if isinstance(one, str) else one)]
        for form in site.catalog.forms.values():
            spanish += [text.original if form.language == "es" else text.translation("es") for text in texts(form)]
        spanish += [name for width in Locale("es").months["format"].values() for name in width.values()]
        self.who, self.known, self.found = who, words_in(*spanish, TYPED, NAMES), set()

    def __call__(self, *also):
        self.who.wait_for_run()
        expect(self.who.page.locator("html")).to_have_attribute("lang", re.compile("^es"))
        self.found |= set(too_small(self.who.page))
        shown = self.who.page.evaluate(ON_THE_PAGE)
        self.found |= {text.strip() for text in shown if words_in(text) - self.known - words_in(*also)}


def dialog_after(who, button):
    who.click(button)
    expect(dialog := who.page.get_by_role("dialog")).to_be_visible()
    return dialog


def close(who):
    who.click("Cerrar")
    expect(who.page.get_by_role("dialog")).to_have_count(0)


def test_a_spanish_form_is_filled_in_corrected_and_saved_on_a_phone_with_no_english_on_the_way(server, person):
    ana = person(server, **PHONE).open()
    sweep = Sweep(ana, server.site)
    expect(card := ana.main.get_by_role("button", name="Admisión en la clínica")).to_be_visible()
    sweep()
    card.click()
    expect(ana.button("Acepto, empezar")).to_be_visible()
    sweep()
    ana.click("Acepto, empezar")
    ana.say("Lucía Romero", "31/02/1979")
    sweep()
    ana.say("nací el 4 de mayo de 1979", "no lo sé", "Tos seca desde hace dos semanas")
    sweep()
    dialog_after(ana, "Elegir varias opciones").get_by_role("combobox").click()
    ana.page.get_by_role("option", name="Látex").click()
    sweep()
    ana.page.keyboard.press("Tab")
    ana.click("Aplicar")
    ana.click("Omitir")
    expect(ana.conversation).to_contain_text("¿Fuma?")
    ana.say("sí", "¿qué falta?", "62,5", "perdón, me llamo Ana Ramos")
    expect(ana.field("full_name").locator("summary")).to_have_text("Ana Ramos")
    sweep()

    dialog = dialog_after(ana, "Editar Fecha de nacimiento")
    dialog.get_by_role("textbox").fill("40/05/1979")
    ana.click("Aplicar")
    expect(dialog.get_by_role("alert")).to_be_visible()
    sweep()
    dialog.get_by_role("textbox").fill("05/04/1979")
    sweep()
    ana.click("Aplicar")
    expect(dialog).to_have_count(0)
    for button in ("Editar Peso", "Continuar en otro dispositivo", "Cancelar"):
        dialog_after(ana, button)
        sweep()
        close(ana)
    ana.click("Guardar")
    expect(ana.receipt).to_contain_text("Admisión en la clínica: guardado")
    sweep()

    ana.open(ana.main.locator("code").inner_text())
    expect(ana.button("Cambiar mis respuestas")).to_be_visible()
    sweep()
    ana.click("Cambiar mis respuestas")
    dialog_after(ana, "Editar Fuma").get_by_text("No", exact=True).click()
    ana.click("Aplicar")
    expect(ana.conversation).to_contain_text("Sus cambios")
    sweep()
    ana.click("Guardar")
    expect(ana.receipt).to_be_visible()
    ana.click("Menú principal")
    sweep()
    reference = ana.receipt.locator(".ft-reference").inner_text()
    assert not sweep.found, "\n".join(sweep.found)
    with server.site.database.reading() as connection:
        saved = records.by_reference(connection, reference).values
    assert {name: value for name, value in saved.items() if value is not None} == {
        "full_name": "Ana Ramos",
        "date_of_birth": "1979-04-05",
        "reason": "Tos seca desde hace dos semanas",
        "allergies": ["Latex"],
        "smoker": False,
        "weight": 62.5,
    }


def test_a_form_written_in_spanish_is_spanish_in_an_english_browser_and_its_own_words_are_left_alone(server, person):
    bo = person(server, **PHONE | {"locale": "en-GB"}).open("/?form=visita")
    sweep, upload = Sweep(bo, server.site), bo.page.get_by_role("dialog").locator("input[type=file]")
    expect(dialog_after(bo, "Editar Foto")).to_contain_text("por archivo")
    upload.set_input_files({"name": "pozo", "mimeType": "text/plain", "buffer": b"x"})
    expect(bo.button("Quitar pozo")).to_be_visible()
    sweep("text plain")
    Image.new("RGB", (40, 30), "teal").save(photo := BytesIO(), "PNG")
    upload.set_input_files({"name": "pozo.png", "mimeType": "image/png", "buffer": photo.getvalue()})
    expect(bo.button("Quitar pozo.png")).to_be_visible()
    sweep("text plain")
    close(bo)
    expect(dialog_after(bo, "Editar Hora").get_by_role("spinbutton").first).to_be_visible()
    sweep()
    close(bo)
    for label in ("Firma", "Lugar", "Lote", "Nota"):
        dialog_after(bo, f"Editar {label}")
        sweep()
        close(bo)
    dialog_after(bo, "Editar Sala").get_by_role("combobox").click()
    expect(bo.page.get_by_role("option")).to_have_text(["Stop", "Dark"])
    bo.page.keyboard.type("pozo")
    expect(bo.page.get_by_text("Sin resultados")).to_be_visible()
    sweep()
    bo.open("/?form=privado").click("Iniciar sesión")
    expect(bo.main.get_by_role("alert")).to_be_visible()
    sweep()
    assert not sweep.found, "\n".join(sweep.found)


def test_a_long_german_word_is_not_broken_to_fit_beside_its_choices(server, person):
    word = person(server, **PHONE).open("/?form=pumpe").page.locator(".ft-together label").first
    expect(word).to_have_text("Druckausgleichsbehälter")
    assert word.evaluate("one => one.getClientRects().length") == 1


def test_a_right_to_left_form_is_laid_out_that_way_and_a_phone_number_is_not(server, person):
    bo = person(server, **PHONE).open("/?form=well")
    expect(bo.conversation).to_contain_text("ما اسم القرية؟")
    expect(bo.page.locator("html[lang=ar][dir=rtl]")).to_be_attached()
    assert bo.conversation.locator(".ft-assistant").bounding_box()["x"] > bo.conversation.bounding_box()["x"] + 10
    bo.say("الواحة", "+1 415 555 0100")
    edges = bo.conversation.locator(".ft-assistant").last.evaluate(LEFT_EDGES, ["+", "415", "555", "0100"])
    assert edges == sorted(edges)


def test_the_link_outranks_the_browser_and_a_change_of_language_loses_nothing(server, person):
    jan = person(server, locale="de-DE").open("/?form=clinic_intake&language=Français")
    jan.click("J'accepte, commencer")
    jan.say("Jan Novak")
    jan.box.fill("4/5/")
    jan.choose("Langue", "English")
    expect(jan.conversation).to_contain_text("When were you born?")
    expect(jan.button("Send message")).to_be_visible()
    expect(jan.box).to_have_value("4/5/")
    jan.page.reload()
    expect(jan.field("full_name")).to_contain_text(re.compile(r"Full name.*Jan Novak", re.DOTALL))
    jan.open("/?form=clinic_intake&language=pt")
    expect(jan.field("full_name")).to_contain_text(re.compile(r"Nome completo.*Jan Novak", re.DOTALL))


def test_at_a_kiosk_the_next_person_starts_in_the_links_language(server, person):
    tablet = person(server)
    tablet.page.clock.install()
    tablet.open("/?form=clinic_intake&kiosk=1&language=es")
    tablet.choose("Idioma", "Deutsch")
    tablet.click("Ich stimme zu, starten")
    expect(tablet.conversation).to_contain_text("Wie lautet Ihr vollständiger Name?")
    tablet.choose("Sprache", "Português")
    expect(tablet.button("Não é você? Recomeçar")).to_be_visible()
    tablet.wait_for_run()
    tablet.page.clock.fast_forward(int(server.site.settings.kiosk_idle_seconds - 29) * 1000)
    tablet.click("Não, recomeçar")
    expect(tablet.button("Acepto, empezar")).to_be_visible()
