"""Sign in, then on to the forms."""

import streamlit as st

from pages.widgets import navigation, page, visit
from pages.widgets.language import speech
from pages.widgets.signing_in import sign_in


def draw() -> None:
    if visit.user():
        st.switch_page(navigation.FORMS)
    sign_in.form()


page.run(draw, speech.of_site)
