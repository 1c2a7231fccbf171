import pytest

from formtalk.errors import BadInput
from formtalk.forms.translations import context_in, in_language, language_for, required_language
from tests.support.talk import NOW, form_of

FORM = form_of(
    "name: town, translations: {Español: {label: Ciudad}, 'Portuguese (pt-PT)': {label: Localidade},"
    " pt-BR: {label: Cidade}, Valley: {label: Tun}}"
)


@pytest.mark.parametrize(
    ("wanted", "label"),
    [
        *((name, "Ciudad") for name in ("es", "es-MX", "Español", "spanish", "Spanish (es)")),
        ("pt-BR", "Cidade"),
        ("pt_PT", "Localidade"),
        ("pt", "Localidade"),
        ("Valley", "Tun"),
        ("en-GB", "Town"),
        ("de", "Town"),
    ],
)
def test_a_translation_is_found_by_a_code_or_any_name(wanted, label):
    assert in_language(FORM, language_for(FORM, wanted)).fields[0].label == label


@pytest.mark.parametrize(
    ("wanted", "browser", "language"),
    [
        ("es", "pt-BR", "Español"),
        ("es-MX", None, "es-MX"),
        ("German", "es", "de"),
        ("Klingon", "es-AR", "Español"),
        (None, "es-AR", "Español"),
        (None, "de-DE", None),
    ],
)
def test_the_link_comes_first_then_a_translation_that_matches_the_browser(wanted, browser, language):
    assert language_for(FORM, wanted, browser) == language


def test_a_caller_hears_of_a_language_that_cannot_be_had():
    with pytest.raises(BadInput, match="This form is in English, Español"):
        required_language(FORM, "Italian")


@pytest.mark.parametrize(
    ("rest", "browser", "language", "locale"),
    [
        ("", None, "Español", "es"),
        ("language: es-MX", None, None, "es-MX"),
        ("language: es", None, "en", "en-US"),
        ("language: es", "en-GB", None, "en-GB"),
        ("locale: en-GB", None, "de", "en-GB"),
    ],
)
def test_a_language_gives_the_locale_only_where_nothing_else_does(rest, browser, language, locale):
    form = form_of("name: town", rest=rest)
    assert context_in(form.context(NOW, browser), form, language).locale == locale
