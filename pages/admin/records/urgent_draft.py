"""The list of urgent drafts, and one of them, to read only."""

import streamlit as st

from formtalk.service.desk.urgent_drafts import MOST_LISTED, UrgentDrafts
from pages.admin.records import place
from pages.widgets import markup, visit


def draw_list() -> None:
    found = visit.use(UrgentDrafts).latest()
    place.current().reading = None
    markup.heading("Urgent drafts", "Saved or not. This list does not refresh by itself.")
    with st.container(horizontal=True):
        st.button("Refresh", icon=":material/refresh:")
        st.button("All records", on_click=place.open_table, args=(place.current().form_id,))
    markup.clickable("records/urgent_list", "desk_urgent", _open, found=found, most=MOST_LISTED)


def _open(click: markup.Click) -> None:
    place.open_urgent(click.get("about", ""))


def draw(draft_id: str) -> None:
    here = place.current()
    found = visit.use(UrgentDrafts).open(draft_id, again=here.reading == (draft_id, 0))
    here.reading = draft_id, 0
    markup.show("records/urgent", it=found)
    with st.container(horizontal=True):
        if found.reference:
            st.button("Open the record", type="primary", on_click=place.open_record, args=(found.reference,))
        if found.stored.draft.is_open:
            st.button("Refresh", icon=":material/refresh:")
        st.button("All urgent drafts", on_click=place.open_urgent)
        st.button("All records", on_click=place.open_table, args=(found.stored.form.id,))
    talk, answers = st.columns([3, 2], gap="medium")
    with talk:
        markup.show("records/urgent_talk", it=found)
    with answers:
        markup.show("records/urgent_answers", it=found)
