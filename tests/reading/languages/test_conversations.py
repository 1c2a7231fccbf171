"""Commands, corrections and several answers at once, in the languages that have a glossary."""

import re

import pytest

from formtalk.languages.catalogue import speaking
from formtalk.languages.glossary import glossary_of
from formtalk.languages.naming import SHIPPED
from formtalk.reading.message.glossing import SLOTS
from formtalk.reading.message.utterance import Utterance
from tests.support.needs import ROOT
from tests.support.reading import changed, reading_of
from tests.support.talk import Talk, form_of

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
