"""What a person has saved: their list when signed in, or the one record that a private link opens."""

import streamlit as st

from formtalk.languages.catalogue import _
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.own_records import OwnRecord, OwnRecords
from pages.widgets import markup, navigation, page, visit
from pages.widgets.downloads import copies, files
from pages.widgets.language import speech

_AT_A_TIME = 25


def draw() -> None:
    records = visit.use(OwnRecords)
    if key := st.query_params.get("key"):
        reference = records.reference_behind(key)
        visit.current().link_keys = {key}
        _in_its_language(reference)
    elif key := st.query_params.get("copy"):
        copies.draw_link(key)
    elif reference := st.query_params.get("record", ""):
        records.mine(most=0)  # a guest is asked to sign in, not told that there is no such record
        st.button(_("All my records"), type="tertiary", icon=":material/arrow_back:", on_click=st.query_params.clear)
        _in_its_language(reference)
    else:
        _list(records)


def _list(records: OwnRecords) -> None:
    words, most = st.session_state.get("my_words", ""), st.session_state.get("my_most", _AT_A_TIME)
    listed = records.mine(words, most + 1, speech.last_drawn())
    markup.heading(_("My records"), _("Open one to read it, print it or change it."))
    st.text_input(_("Search"), key="my_words", placeholder=_("Search my records"), label_visibility="collapsed")
    markup.clickable("account/list", "my_list", _open, listed=listed[:most], searching=bool(words))
    if len(listed) > most:
        st.button(_("Show more"), on_click=st.session_state.update, args=({"my_most": most + _AT_A_TIME},))


def _open(click: markup.Click) -> None:
    st.query_params["record"] = click.get("reference", "")


def _in_its_language(reference: str) -> None:
    """Which language that is depends on the record's form, so the first reading may be in another."""
    records, first = visit.use(OwnRecords), speech.last_drawn()
    own = records.open(reference, first)
    language = speech.of_form(own.sheet.form)
    with speech.drawing_in(language):
        _one(own if language == first else records.open(reference, language))


def _one(own: OwnRecord) -> None:
    markup.clickable("account/record", "my_record", own=own)
    copies.draw(own.record.reference)
    files.draw_files(own.sheet)
    if own.locked_because:
        markup.notice(own.locked_because)
    elif st.button(_("Answer in the chat") if own.queries else _("Change my answers"), type="primary"):
        st.switch_page(navigation.FORMS, query_params={"draft": visit.use(Drafting).edit_record(own.record.reference)})


page.run(draw, speech.of_site)
