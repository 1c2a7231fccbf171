"""Entering one value by hand. It is no dialog, since a page has only one and the app may be using it."""

from functools import partial

import streamlit as st

from formtalk.dialogue.actions import Enter
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import ClearField, SetField
from formtalk.drawing.inputs import value_input
from formtalk.drawing.labels import literal
from formtalk.forms.definition import Value
from formtalk.languages.catalogue import _
from formtalk.service.capture.typed_dates import read_date
from formtalk.streamlit.held_chat import HeldChat, Step

_TYPED = ("date", "datetime")  # Streamlit's own widget silently drops a short year or an impossible day


def draw(chat: HeldChat) -> None:
    sheet = chat.standing().sheet
    if (slot := sheet.slots.get(chat.editing or "")) is None or slot.field.is_list:
        return
    key = f"{chat.at}_{slot.path}"
    with st.form(key):
        if slot.item_name:
            st.text(slot.item_name)
        entered: Value | None
        if slot.field.type in _TYPED:
            entered = st.text_input(literal(slot.field.label), _shown(slot, sheet), key=f"{key}_value").strip() or None
        else:
            entered = value_input(slot.field, slot.value, f"{key}_value", sheet.context)
        with st.container(horizontal=True):
            if st.form_submit_button(_("Apply"), type="primary"):
                chat.waiting.append(Step(partial(_enter, chat, slot, sheet, entered)))
            if slot.entry and st.form_submit_button(_("Clear")):
                chat.waiting.append(Step(partial(_enter, chat, slot, sheet, None)))
            st.form_submit_button(_("Back to the chat"), type="tertiary", on_click=partial(_close, chat))


def _shown(slot: Slot, sheet: Sheet) -> str:
    return sheet.shown(slot) if slot.value else ""


def _close(chat: HeldChat) -> None:
    chat.editing = None


def _enter(chat: HeldChat, slot: Slot, sheet: Sheet, value: Value | None) -> None:
    if slot.field.type in _TYPED and isinstance(value, str):
        value = slot.value if value == _shown(slot, sheet) else read_date(value, slot.field, sheet.context)
    chat.act(Enter([ClearField(field=slot.path) if value is None else SetField(field=slot.path, value=value)]))
    _close(chat)
