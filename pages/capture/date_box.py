"""A box to type a date in, with the browser's own calendar on request.

Streamlit's date widget opens its calendar over whatever is below, and silently drops a short year or an impossible day.
"""

from pathlib import Path

import streamlit as st

from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.definition import Value
from formtalk.languages.catalogue import _
from formtalk.service.capture.typed_dates import read_date
from pages.widgets import markup
from pages.widgets.component import Component

_calendar = Component("formtalk_calendar", Path(__file__).with_suffix(".js"))


def suits(slot: Slot) -> bool:
    return slot.field.type in ("date", "datetime")


def draw(slot: Slot, sheet: Sheet, key: str) -> str:
    """Gives what is typed."""
    with_time = slot.field.type == "datetime"
    order = (_("DD/MM/YYYY") if sheet.context.day_first else _("MM/DD/YYYY")) + (" HH:MM" if with_time else "")
    with st.container(key="ft-date", horizontal=True, vertical_alignment="bottom"):
        label = markup.literal(slot.field.label)
        typed = st.text_input(label, _shown(slot, sheet), key=key, placeholder=order, autocomplete="off")
        data = {"type": "datetime-local" if with_time else "date", "value": slot.value or "", "label": _("Calendar")}
        _calendar.mount(key="calendar", data=data, width="content")
    return typed.strip()


def value_of(typed: str, slot: Slot, sheet: Sheet) -> Value | None:
    if not typed:
        return None
    return slot.value if typed == _shown(slot, sheet) else read_date(typed, slot.field, sheet.context)


def _shown(slot: Slot, sheet: Sheet) -> str:
    return sheet.shown(slot) if slot.value else ""
