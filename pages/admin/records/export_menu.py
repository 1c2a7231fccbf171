"""The Export button of the Records page."""

from collections.abc import Mapping
from io import BytesIO

import streamlit as st

from formtalk.service.desk.exporting import Exporting
from formtalk.store.desk.browsing import Selection
from pages.widgets import download, markup, page, visit

_FORMATS = {
    "xlsx": ("Excel", "A workbook with a sheet for each list, and a codebook"),
    "csv": ("CSV", "One row for each record"),
    "zip": ("CSV tables, zipped", "The workbook's sheets as CSV files"),
    "jsonl": ("JSON Lines", "One line for each record, for programs"),
    "pdf": ("PDF", "Each record from a new page, with its photos"),
}


@st.fragment
def draw(selection: Selection) -> None:
    with st.popover("Export", icon=":material/download:"):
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
        if st.button("Download", type="primary", width="stretch", key=f"export_{ending}_{options}"):
            _send(selection, ending, options)
    download.carry_on()


def _send(selection: Selection, ending: str, options: Mapping[str, object]) -> None:
    with page.reporting_here():
        with st.spinner("Exporting…"):
            content = visit.use(Exporting).download(selection, ending, **options)
        today = visit.site().now().astimezone(visit.actor().zone)
        download.start(BytesIO(content), f"{selection.form_id}-{today:%Y-%m-%d}.{ending}")
