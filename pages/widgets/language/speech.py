"""Which language a page is in. Callbacks and dialogs run apart from their page, and take it up from the visit."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import streamlit as st

from formtalk.forms.definition import Form
from formtalk.forms.translations import language_for, languages, spoken_in, translation_for
from formtalk.languages.catalogue import speaking, spoken
from formtalk.languages.naming import SHIPPED, Language, code_of
from pages.widgets import visit
from pages.widgets.component import Component
from pages.widgets.language import streamlit_words

_component = Component("formtalk_speech", Path(__file__).with_suffix(".js"))
_IN_ADDRESS = "language"


def wanted() -> str | None:
    """By the link or the picker. A kiosk's address is for all who come, so there a person's choice outranks it."""
    now, linked = visit.current(), st.query_params.get(_IN_ADDRESS)
    if linked and not visit.is_kiosk():
        now.chosen_language = linked  # going to another page empties the address
    return now.chosen_language or linked or None


def choose(language: str) -> None:
    visit.current().chosen_language = language
    if not visit.is_kiosk():
        st.query_params[_IN_ADDRESS] = language


def in_address() -> dict[str, str]:
    """What a new address keeps of this one."""
    return {_IN_ADDRESS: linked} if (linked := st.query_params.get(_IN_ADDRESS)) else {}


def for_draft(form: Form) -> str | None:
    """The language to start in, or None for the form's own."""
    matching = next((tag for tag in _of_browser() if translation_for(form, tag)), None)
    return language_for(form, wanted(), matching)


def of_form(form: Form) -> str:
    return spoken_in(form, for_draft(form))


def of_site() -> str:
    """For a page that is about no one form. It follows the browser only into a language that some form has."""
    forms = visit.site().catalog.forms.values()
    for tag in (wanted(), *_of_browser()):
        if found := next(filter(None, (translation_for(form, tag) for form in forms)), None):
            return found
        if tag and tag == wanted() and (code := code_of(tag)) and code.partition("-")[0] in SHIPPED:
            return code
    own = {code_of(form.language) or form.language for form in forms}
    return own.pop() if len(own) == 1 else "en"


def offered_by(forms: Iterable[Form]) -> list[str]:
    return [name for form in forms for name in languages(form)]


def _of_browser() -> list[str]:
    accepted = (one.partition(";")[0].strip() for one in st.context.headers.get("Accept-Language", "").split(","))
    return [tag for tag in (st.context.locale, *accepted) if tag]


@contextmanager
def drawing_in(language: str | None) -> Iterator[None]:
    """The last language that a run draws in is the page's."""
    visit.current().language = language
    with speaking(language):
        yield


def last_drawn() -> str | None:
    return visit.current().language


def as_drawn() -> AbstractContextManager[Language]:
    return speaking(last_drawn())


def tell_browser() -> None:
    language = spoken()
    words = streamlit_words.translated(language.folder)
    _component.mount(key="speech", data={"lang": language.code or "", "dir": language.direction, "words": words})
