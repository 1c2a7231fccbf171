from string import Formatter

import pytest

from fitting import messages
from formtalk.languages.catalogue import ngettext, speaking, spoken
from formtalk.languages.naming import SHIPPED, code_of, written_in


@pytest.fixture(scope="module")
def in_source():
    return {(one.context, one.id) for one in messages.in_source() if one.id}


def placeholders(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", SHIPPED[1:])
def test_a_catalogue_has_every_message_and_no_other(code, in_source):
    catalogue = messages.catalogue_of(code)
    assert {(one.context, one.id) for one in catalogue if one.id} == in_source, "run `make messages`"
    assert [one.id for one in messages.untranslated(catalogue)] == []


@pytest.mark.parametrize("code", SHIPPED[1:])
def test_a_translation_has_the_placeholders_of_its_message(code):
    for one in messages.catalogue_of(code):
        if one.pluralizable:
            wanted = placeholders(*one.id)
            assert placeholders(one.string[-1]) == wanted, one.id
            assert all(placeholders(text) | {"count"} == wanted | {"count"} for text in one.string), one.id
        elif one.id:
            assert placeholders(one.string) == placeholders(one.id), one.id


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("es", "es"),
        ("ES", "es"),
        ("es_mx", "es-MX"),
        ("pt-BR", "pt-BR"),
        ("Español", "es"),
        ("espanol", "es"),
        ("Spanish", "es"),
        ("Spanish (es)", "es"),
        ("Português (Brasil)", "pt"),
        ("العربية", "ar"),
        ("Swahili", "sw"),
        ("Our valley's tongue", None),
        ("../../etc", None),
    ],
)
def test_a_language_is_known_by_its_code_or_a_name(name, code):
    assert code_of(name) == code


def test_a_language_with_no_folder_has_english_words_and_its_own_direction():
    with speaking("Arabic") as arabic:
        assert (arabic.folder, arabic.direction) == ("en", "rtl")
    assert spoken().code == "en"


def test_a_count_is_written_as_the_language_writes_it():
    with speaking("de"):
        assert ngettext("{count} x", "{count} xs", 12000) == "12.000 xs"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("hola, me llamo Ana", "es"),
        ("bonjour, je m'appelle Luc", "fr"),
        ("Ich heiße Jan", "de"),
        ("meu nome é Rui", "pt"),
        ("my name is Ana", "en"),
        ("María del Carmen de los Santos y Vega", None),
        ("12 Avenida de los Reyes, El Paso", None),
        ("mi.el@una.es", None),
    ],
)
def test_a_message_tells_its_language_but_a_name_does_not(text, code):
    assert written_in(text) == code


@pytest.mark.parametrize(("name", "code"), [("", None), (" ", None), ("en", "en"), ("Español", "es")])
def test_the_usual_names_are_known_without_loading_every_language(name, code, monkeypatch):
    monkeypatch.setattr("formtalk.languages.naming._all_names", None)
    assert code_of.__wrapped__(name) == code
