"""Entering one value by hand, through the same validation as the chat."""

import streamlit as st
from streamlit.typing import UploadedFile

from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import MARK_WORDS
from formtalk.drafts.sheet import Slot
from formtalk.drafts.tools import ClearField, MarkField, SetField
from formtalk.drafts.vetting import Tool
from formtalk.drawing.inputs import value_input
from formtalk.errors import BadInput, FormtalkError
from formtalk.forms.definition import Value
from formtalk.languages.catalogue import N_, _
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import DraftView
from pages.capture import date_box, place
from pages.capture.message_box import uploads
from pages.widgets import markup, page, visit
from pages.widgets.downloads import download, files


def _close() -> None:
    place.current().editing = None


@page.dialog(N_("Edit"), on_dismiss=_close)
def dialog(view: DraftView, slot: Slot) -> None:
    if slot.field.is_list:
        markup.notice(_("Use “Add” in the draft, then fill in the new entry's fields there."))
        return
    if slot.field.is_file and slot.value:
        files.draw_file(slot, view.sheet)
        download.carry_on()
    with st.form(f"edit_{slot.path}", border=False):
        if slot.item_name:
            st.text(slot.item_name)
        key = f"value_{view.stored.id}_{slot.path}_{slot.value!r}"
        entered = _widget(view, slot, key)
        if slot.field.help:
            st.text(slot.field.help)
        problem = st.empty()
        call: Tool | None = None
        with st.container(horizontal=True):
            applied = st.form_submit_button(_("Apply"), type="primary")
            if slot.entry and st.form_submit_button(_("Clear")):
                call = ClearField(field=slot.path)
            for mark, words in MARK_WORDS.items() if slot.field.allow_unknown else ():
                if st.form_submit_button(_(words), type="tertiary"):
                    call = MarkField(field=slot.path, mark=mark)
    if not (call or applied):
        return
    try:
        turn = visit.use(Chat).edit(view.stored.id, [call]) if call else _apply(view, slot, entered)
        trouble = " ".join(refusal.for_person or str(refusal.error) for refusal in turn.refusals)
    except FormtalkError as error:
        trouble = str(error)
    if trouble:
        with problem:
            markup.notice(trouble, "bad")
    else:
        _close()
        st.rerun()


def _widget(view: DraftView, slot: Slot, key: str) -> UploadedFile | Value | None:
    if slot.field.is_file:
        return uploads.picker(slot, key)
    if date_box.suits(slot):
        return date_box.draw(slot, view.sheet, key)
    return value_input(slot.field, slot.value, key, view.sheet.context)


def _apply(view: DraftView, slot: Slot, entered: UploadedFile | Value | None) -> Turn:
    if isinstance(entered, UploadedFile):
        return uploads.attach(view, entered, slot)
    if slot.field.is_file:
        raise BadInput(_("Choose a file first."))
    value = date_box.value_of(str(entered), slot, view.sheet) if date_box.suits(slot) else entered
    call = ClearField(field=slot.path) if value is None else SetField(field=slot.path, value=value)
    return visit.use(Chat).edit(view.stored.id, [call])
