import pytest

from formtalk import Conversation
from formtalk.forms.loading import parse_form
from formtalk.forms.translations import in_language
from tests.support.needs import ROOT

CLINIC = ROOT / "forms/clinic_intake.yaml"


@pytest.mark.parametrize("language", ["es", "fr", "de", "pt"])
@pytest.mark.parametrize(
    ("file", "name", "value"),
    [("contact.yaml", "email", "ada@example.org"), ("clinic_intake.yaml", "date_of_birth", "1979-05-04")],
)
def test_the_example_of_a_bundled_form_is_read_in_each_language(file, name, value, language):
    path = ROOT / "forms" / file
    chat = Conversation(path, language=language, consent=True)
    chat.say(in_language(parse_form(path.read_text("utf-8")), language).example)
    assert str(chat.reply.values[name]) == value


@pytest.mark.parametrize("words", ["perdón, me llamo", "perdón, mi nombre es", "cambia el nombre completo a"])
def test_a_name_is_corrected_by_its_spanish_label(words):
    chat = Conversation(CLINIC, language="es", consent=True)
    for answer in (
        "Lucía Romero",
        "14/5/1979",
        "no lo sé",
        "Tos seca desde hace dos semanas",
        "látex",
        "omitir",
        "sí",
        "62",
    ):
        chat.say(answer)
    chat.say(f"{words} Lucía Ramos")
    assert chat.reply.values["full_name"] == "Lucía Ramos"
