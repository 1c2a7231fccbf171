"""Commands, corrections and several answers at once, in the languages that have a glossary."""

import re

import pytest

from formtalk.dialogue.leaving import request_in
from formtalk.forms.translations import in_language
from formtalk.languages.catalogue import speaking
from formtalk.languages.glossary import glossary_of
from formtalk.languages.naming import SHIPPED
from formtalk.reading.message.glossing import SLOTS
from formtalk.reading.message.utterance import Utterance
from formtalk.reading.requests import RecallRequest, StartRequest
from tests.support.needs import ROOT
from tests.support.reading import asked, changed, reading_of
from tests.support.talk import Talk, bundled, form_of

OTHERS = ("es", "fr", "de", "pt")


def booking(language="es"):
    return Talk(
        form_of(
            "name: nombre, type: name, label: Nombre, required: true",
            "name: fecha, type: date, label: Fecha, required: true",
            "name: hora, type: time, label: Hora, required: true",
            "name: personas, type: integer, label: Personas, required: true",
            "name: correo, type: email, label: Correo electrónico, required: true",
            "name: zona, type: choice, label: Zona, choices: [Terraza, Salón], required: true",
            rest=f"language: {language}",
        )
    )


def commands_in_the_manual():
    table = (ROOT / "docs" / "languages.md").read_text("utf-8").partition("| English | Spanish")[2].split("\n\n")[0]
    for line in table.splitlines()[2:]:
        english, *others = (cell.strip() for cell in line.strip("|").split("|"))
        yield from ((english, language, words) for language, words in zip(OTHERS, others, strict=True))


@pytest.mark.parametrize(("english", "language", "words"), list(commands_in_the_manual()))
def test_a_command_does_what_the_english_one_does(english, language, words):
    talk, meant = booking(language), reading_of(booking("en"), english)
    with speaking(language):
        readings = [reading_of(talk, words), reading_of(talk, english)]
    for reading in readings:
        assert (reading.act, [call.mark for call in reading.calls]) == (meant.act, [call.mark for call in meant.calls])
    assert meant.act or meant.calls


def test_one_message_gives_several_answers():
    said = (
        "Hola, soy Inés Prado. Quisiera una mesa para 4 personas pasado mañana a las nueve de la noche, en la terraza"
    )
    assert changed(booking(), said) == {
        "nombre": "Inés Prado",
        "fecha": "2026-07-17",
        "hora": "21:00",
        "personas": 4,
        "zona": "Terraza",
    }


@pytest.mark.parametrize(
    ("said", "change"),
    [
        ("perdón, somos 6", {"personas": 6}),
        ("cambia la fecha al 20 de julio", {"fecha": "2026-07-20"}),
        ("mejor en el salón", {"zona": "Salón"}),
        ("en el salón, no en la terraza", {"zona": "Salón"}),
        ("la hora está mal, es a las 20:30", {"hora": "20:30"}),
        ("me equivoqué de correo, es ines@example.com", {"correo": "ines@example.com"}),
        ("mi nombre es Inés Pardo, no Prado", {"nombre": "Inés Pardo"}),
        ("no es el viernes sino el sábado", {"fecha": "2026-07-18"}),
        ("que sean 5 personas en vez de 4", {"personas": 5}),
        ("borra el correo", {"correo": None}),
    ],
)
def test_a_correction_changes_only_what_it_is_about(said, change):
    talk = booking().say("Inés Prado", "el viernes", "21:00", "4", "ines@example.org", "terraza")
    assert talk.draft.stage == "reviewing"
    assert changed(talk, said) == change


def test_a_time_that_may_be_morning_or_evening_is_offered_then_asked_about():
    talk = booking().say("Inés Prado", "mañana", "a las cuatro y media")
    assert talk.proposed == {"hora": "16:30"}
    assert talk.say("no").draft.question.options == ("04:30", "16:30")
    assert changed(talk, "de la tarde") == {"hora": "16:30"}


def test_a_weekday_that_people_mean_two_days_by_is_offered():
    talk = booking().say("Inés Prado", "el próximo viernes")
    assert talk.proposed == {"fecha": "2026-07-17"}
    assert changed(talk, "sí") == {"fecha": "2026-07-17"}


@pytest.mark.parametrize(
    ("said", "given", "family", "is_offered"),
    [
        ("Lucía Ferrer", "Lucía", "Ferrer", False),
        ("Juan Pablo", "Juan Pablo", None, False),
        ("Ana García López", "Ana", "García López", True),
        ("José Luis Mora Vega", "José Luis", "Mora Vega", False),
    ],
)
def test_a_whole_name_is_split_with_room_for_two_surnames(said, given, family, is_offered):
    fields = ("name: a, label: Nombre de pila, required: true", "name: b, label: Apellidos, required: true")
    talk = Talk(form_of(*fields, rest="language: es")).say(said)
    found = talk.proposed if is_offered else talk.values
    assert (found.get("a"), found.get("b")) == (given, family)


def test_the_source_of_a_value_is_in_the_persons_own_words():
    talk = booking().say("Inés Prado", "Pasado mañana, gracias")
    assert talk.draft.answers.entries["fecha"].evidence.quote == "Pasado mañana"


def test_a_form_that_was_read_in_one_language_is_read_afresh_in_another():
    form = form_of("name: a, label: Turno, type: choice, choices: [Mañana, Tarde], required: true")
    talk = Talk(form).say("tarde")
    with speaking("es"):
        assert reading_of(Talk(form), "por la manana").calls[0].value == "Mañana"
    assert talk.values == {"a": "Tarde"}


@pytest.mark.parametrize("language", SHIPPED[1:])
def test_every_row_of_a_glossary_has_known_slots_and_uses_no_more_than_it_has(language):
    for row in glossary_of(language).rows:
        slots = [piece[1:-1] for piece in row.pieces if piece.startswith("{")]
        assert row.length > 0 and set(slots) <= SLOTS.keys(), row
        assert all(int(place) <= len(slots) for place in re.findall(r"\{(\d)\}", row.english)), row


@pytest.mark.parametrize("language", SHIPPED[1:])
@pytest.mark.parametrize(
    "text", ["", "¿", "l'", "' ' '", "ne", "h30 1h300 ²", "İstanbul'da ǅ ß", "0 " * 400, "a\u0301 \u0301"]
)
def test_odd_text_keeps_its_tokens_in_order_and_inside_the_message(language, text):
    with speaking(language):
        utterance = Utterance(text)
    places = [(token.start, token.end) for token in utterance.tokens]
    assert places == sorted(places) and all(0 <= start < end <= len(text) for start, end in places)
    assert all(utterance.words) and len(utterance.own.pieces) <= len(text)


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("es", "cambiar al formulario de contacto", StartRequest(("contact",), "", firm=True, switches=True)),
        ("es", "cambia al formulario de vacaciones", StartRequest((), "", firm=True, switches=True)),
        ("es", "editar mi último registro", RecallRequest((), "", firm=True)),
        ("fr", "passez au formulaire de contact", StartRequest(("contact",), "", firm=True, switches=True)),
        ("de", "zum Formular Kontakt wechseln", StartRequest(("contact",), "", firm=True, switches=True)),
        ("de", "ich möchte meinen letzten Eintrag bearbeiten", RecallRequest((), "", firm=True)),
        ("pt", "abrir o registro AB12-CD34-EF56", RecallRequest((), "AB12-CD34-EF56", firm=True)),
        ("es", "cambia la fecha al 20 de julio", None),
    ],
)
def test_another_form_or_a_record_is_asked_for_in_the_persons_language(language, said, meant):
    forms = [bundled("contact"), bundled("expense_claim")]
    with speaking(language):
        assert request_in(said, forms, forms) == meant


@pytest.mark.parametrize("language", OTHERS)
def test_a_form_is_found_by_the_whole_of_its_translated_title(language):
    forms = [bundled("contact"), bundled("clinic_intake")]
    with speaking(language):
        found = request_in(in_language(forms[1], language).title, forms, forms)
    assert (found.form_ids, found.rest) == (("clinic_intake",), "")


def test_the_reason_for_a_pause_replaces_no_answer():
    fields = ("name: a, label: Commune, required: true", "name: b, type: time, label: Heure, required: true")
    talk = Talk(form_of(*fields, rest="language: fr")).say("Colmar", "attends je recompte")
    assert (talk.values, talk.proposed) == ({"a": "Colmar"}, {})


@pytest.mark.parametrize(("language", "said"), [("pt", "não tem telefone"), ("en", "she doesn't have a phone")])
def test_having_no_phone_passes_over_an_optional_one(language, said):
    fields = ("name: a, type: phone, label: Phone", "name: b, type: date, label: Day, required: true")
    talk = asked(form_of(*fields, rest=f"language: {language}"), "a").say(said)
    assert talk.draft.answers.entries["a"].mark == "not_applicable"


def test_a_second_thought_is_about_the_number_before_it_and_not_the_last_answer():
    talk = booking().say("Inés Prado", "mañana", "14:00", "somos 5, no espera, 6")
    assert (talk.values["hora"], talk.values["personas"], talk.proposed) == ("14:00", 6, {})


@pytest.mark.parametrize(("said", "stage"), [("dabuti, guárdalo", "saved"), ("salón, guárdalo", "reviewing")])
def test_an_unknown_cheer_does_not_stop_a_save_but_a_change_does(said, stage):
    talk = booking().say("Inés Prado", "el viernes", "21:00", "4", "ines@example.org", "terraza", said)
    assert talk.draft.stage == stage


def test_a_remark_after_a_no_replaces_no_name():
    fields = ("name: a, type: name, label: Name, required: true", "name: b, type: boolean, label: Erstspende")
    talk = Talk(form_of(*fields, rest="language: de")).say("Hans Vogel", "nein, bin Stammspender")
    assert talk.values == {"a": "Hans Vogel", "b": False}


def test_a_choice_that_is_also_a_fields_name_moves_no_answer():
    fields = (
        "name: a, type: email, label: Email, required: true",
        "name: b, type: choice, label: Device, choices: [Phone, Laptop], required: true",
        "name: c, type: phone, label: Phone",
    )
    talk = Talk(form_of(*fields)).say("jo@example.org", "it's the phone")
    assert talk.values == {"a": "jo@example.org", "b": "Phone"}


@pytest.mark.parametrize(("language", "said"), [("es", "una perrita"), ("de", "Hunderasse")])
def test_a_choice_is_known_in_a_diminutive_or_a_compound(language, said):
    field = "name: a, type: choice, label: Rasse, required: true, choices: [{value: dog, label: LABEL}, Gato]"
    field = field.replace("LABEL", {"es": "Perro", "de": "Hund"}[language])
    assert Talk(form_of(field, rest=f"language: {language}")).say(said).values == {"a": "dog"}


@pytest.mark.parametrize(
    ("language", "labels", "said", "meant"),
    [
        ("fr", ("Prénom", "Nom"), ("il s'appelle Gabriel", "de Villiers"), ("Gabriel", "de Villiers")),
        ("fr", ("Nom", "Prénom"), ("Morel", "Léa"), ("Morel", "Léa")),
        ("fr", ("Nom", "Prénom"), ("Le Goff", "Léa"), ("Le Goff", "Léa")),
        ("es", ("Nombre", "Apellidos"), ("me llamo Lucía Ferrer",), ("Lucía", "Ferrer")),
        ("es", ("Nombre", "Apellidos"), ("me llamo Lucía", "Ferrer Gil"), ("Lucía", "Ferrer Gil")),
        ("de", ("Vorname", "Nachname"), ("Anna", "von Bergen"), ("Anna", "von Bergen")),
        ("pt", ("Primeiro nome", "Sobrenome"), ("Ana", "dos Santos"), ("Ana", "dos Santos")),
    ],
)
def test_each_part_of_a_name_goes_whole_to_the_field_that_asks_for_it(language, labels, said, meant):
    fields = (f"name: {name}, label: {label}, required: true" for name, label in zip("ab", labels, strict=True))
    assert Talk(form_of(*fields, rest=f"language: {language}")).say(*said).values == dict(zip("ab", meant, strict=True))


@pytest.mark.parametrize(
    ("language", "keys", "said", "meant"),
    [
        ("es", "label: Superficie, unit: m²", "35 m²", 35),
        ("en", "label: Area, unit: m²", "35 m²", 35),
        ("de", "label: Miete, question: 'Für wie viele Tage?'", "eine Woche", 7),
        ("en", "label: Hire, question: 'For how many days?'", "two weeks", 14),
    ],
)
def test_an_amount_is_stored_in_the_unit_that_is_asked_for(language, keys, said, meant):
    form = form_of(f"name: a, type: number, required: true, {keys}", rest=f"language: {language}")
    assert Talk(form).say(said).values == {"a": meant}


def test_a_word_of_a_story_is_no_new_spelling_of_a_name():
    fields = ("name: a, type: name, label: Nombre, required: true", "name: b, type: long_text, label: Motivo")
    story = "No puedo levantar los brazos sin que me duela, sobre todo al peinarme"
    assert Talk(form_of(*fields, rest="language: es")).say("Rocío del Valle", story).values["a"] == "Rocío del Valle"


def test_a_german_noun_beside_a_yes_is_no_new_town():
    fields = ("name: a, label: Zielort, required: true", "name: b, type: boolean, label: Aufzug, required: true")
    talk = Talk(form_of(*fields, rest="language: de")).say("Lübeck", "Ja, zum Glück")
    assert (talk.values, talk.proposed) == ({"a": "Lübeck", "b": True}, {})


def test_a_word_of_a_label_is_not_mended_into_a_stored_value():
    choices = "[{value: transport, label: Vale-transporte}, {value: meal, label: Vale-refeição}]"
    talk = Talk(form_of(f"name: a, type: choices, required: true, choices: {choices}", rest="language: pt"))
    assert talk.say("vale transporte").draft.stage == "reviewing"
    assert talk.values == {"a": ["transport"]}


def test_a_german_label_is_known_by_its_noun():
    talk = Talk(form_of("name: a, label: Bisherige Adresse, required: true", rest="language: de"))
    assert talk.say("Zurzeit wohne ich im Rosenweg 12, 53113 Bonn").values == {"a": "Rosenweg 12, 53113 Bonn"}
