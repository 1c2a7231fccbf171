"""The language picker, and keeping a draft's language and the tab's in step."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.forms.definition import Form
from formtalk.forms.translations import language_for, translation_for
from formtalk.languages.catalogue import _
from formtalk.languages.naming import own_name
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting, DraftView
from pages.widgets import page, visit
from pages.widgets.language import speech

_SEEN, _PICKER = "language_seen", "language_picker"


def in_step(view: DraftView) -> DraftView:
    """A draft that is taken up goes on in the language asked for. From then on the tab follows the draft."""
    stored = view.stored
    seen_id, seen_language = st.session_state.get(_SEEN, (None, None))
    if seen_id == stored.id:
        if seen_language != stored.language:
            speech.choose(stored.language)
    elif stored.draft.is_open and not (stored.by_staff or view.waiting or visit.is_kiosk()):
        wanted = language_for(stored.form, speech.wanted())
        if wanted and wanted != stored.language:
            with suppress(FormtalkError):  # the picker is still there
                visit.use(Chat).choose_language(stored.id, wanted)
                view = visit.use(Drafting).view(stored.id)
    st.session_state[_SEEN] = (stored.id, view.stored.language)
    return view


def before_starting(forms: Iterable[Form], current: str) -> None:
    _picker(list(forms), current, speech.choose)


def for_draft(view: DraftView) -> None:
    stored = view.stored
    _picker([stored.form], stored.language, lambda language: visit.use(Chat).choose_language(stored.id, language))


def _picker(forms: list[Form], current: str, switch: Callable[[str], object]) -> None:
    """A language that the person has without a translation is listed too, so that there is a way back."""

    @page.reporting()
    def changed() -> None:
        switch(st.session_state[_PICKER])

    shown = next(filter(None, (translation_for(form, current) for form in forms)), current)
    offered = {own_name(name): name for name in (*speech.offered_by(forms), shown)}
    if len(offered) > 1:
        st.session_state[_PICKER] = shown
        with st.container(key="ft-language"):
            st.selectbox(
                _("Language"),
                list(offered.values()),
                format_func=own_name,
                key=_PICKER,
                on_change=changed,
                label_visibility="collapsed",
                placeholder=_("Language"),
                filter_mode=None,
            )
