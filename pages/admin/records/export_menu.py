"""The Export button of the Records page."""

from collections.abc import Mapping
from io import BytesIO

import streamlit as st

from formtalk.service.desk.browsing import Browsing
from formtalk.service.desk.exporting import Exporting
from formtalk.store.desk.browsing import Selection
from pages.widgets import markup, page, visit
from pages.widgets.downloads import download

_FORMATS = {
    "xlsx": ("Excel", "A workbook with a sheet for each list, and a codebook"),
    "csv": ("CSV", "One row for each record"),
    "zip": ("CSV tables, zipped", "The workbook's sheets as CSV files"),
    "jsonl": ("JSON Lines", "One line for each record, for programs"),
    "pdf": ("PDF", "Each record from a new page, with its photos"),
}
_EMPTY = "There are no records to export here. If you expected some, clear the filters above the table."


@st.fragment
def draw(selection: Selection, is_empty: bool) -> None:
    with st.popover("Export", icon=":material/download:"):
        if is_empty:
            markup.notice(_EMPTY, "warn")
        ending = st.radio(
            "Every record that the filters let through, as",
            list(_FORMATS),
            format_func=lambda ending: _FORMATS[ending][0],
            captions=[caption for _, caption in _FORMATS.values()],
            key="export_format",
        )
        plain, headless = ending in ("csv", "pdf"), ending in ("jsonl", "pdf")
        evidence = st.checkbox("Add where each value came from", key="export_evidence", disabled=plain)
        history = st.checkbox("Add every version", key="export_history", disabled=plain)
        labels = st.checkbox("Head the columns with labels", key="export_labels", disabled=headless)
        zone = getattr(visit.actor().zone, "key", "UTC")
        local = zone != "UTC" and st.checkbox(markup.literal(f"Times in {zone}, not UTC"), key="export_local")
        options = {
            "evidence": evidence and not plain,
            "history": history and not plain,
            "labels": labels and not headless,
            "timezone": zone if local else None,
        }
        label = "Download with no records" if is_empty else "Download"
        if st.button(label, type="primary", width="stretch", key=f"export_{ending}_{options}_{is_empty}"):
            _send(selection, ending, options, is_empty)
    download.carry_on()


def _send(selection: Selection, ending: str, options: Mapping[str, object], is_warned: bool) -> None:
    with page.reporting_here():
        if not (is_warned or visit.use(Browsing).table(selection, 1).rows):  # someone else has dealt with the last one
            markup.notice(_EMPTY, "warn")
            return
        with st.spinner("Exporting…"):
            content = visit.use(Exporting).download(selection, ending, **options)
        today = visit.site().now().astimezone(visit.actor().zone)
        download.start(BytesIO(content), f"{selection.form_id}-{today:%Y-%m-%d}.{ending}")
