"""A form's notice, which has to be agreed to before anything is stored."""

from collections.abc import Callable

import streamlit as st

from formtalk.forms.definition import Form
from formtalk.forms.translations import in_language
from formtalk.languages.catalogue import _
from formtalk.service.capture.drafting import Reader
from pages.capture import kiosk, languages
from pages.widgets import markup


def draw(form: Form, language: str, reader: Reader, agree: Callable[[], None]) -> None:
    with st.container(key="ft-narrow"):
        kiosk.watch_notice()
        languages.before_starting([form], language)
        markup.show("capture/consent", form=in_language(form, language), reader=reader)
        st.button(_("I agree, start"), type="primary", on_click=agree)
