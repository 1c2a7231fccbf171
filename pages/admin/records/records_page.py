"""The desk: one form's records as a table, or the record that the address names."""

import streamlit as st

from pages.admin.records import one_record, place, record_list, urgent_draft
from pages.widgets import page


def draw() -> None:
    dialog = place.take_dialog()
    if reference := st.query_params.get("record"):
        one_record.draw(reference)
    elif draft_id := st.query_params.get("urgent"):
        urgent_draft.draw(draft_id)
    elif st.query_params.get("list") == "urgent":
        urgent_draft.draw_list()
    else:
        record_list.draw()
    if dialog:
        dialog()


page.run(draw)
