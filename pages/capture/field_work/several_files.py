"""The dialog of a field that takes several files. Each is attached as it arrives, so closing it loses none."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from formtalk.drafts.answers import MARK_WORDS
from formtalk.drafts.sheet import Slot
from formtalk.drafts.tools import MarkField
from formtalk.errors import FormtalkError
from formtalk.forms.field_types.attachments import attachment_name, attachment_token, attachments_in
from formtalk.languages.catalogue import _, ngettext
from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting, DraftView
from pages.capture import place
from pages.capture.message_box import uploads
from pages.widgets import markup, page, visit
from pages.widgets.downloads import files

_PICKED = "several_files_picked"


def draw(view: DraftView, slot: Slot) -> None:
    draft_id, path = view.stored.id, slot.path
    # A new picker after each use, or it would list the files again under those that are attached.
    picker = f"several_files_{st.session_state.get(_PICKED, 0)}"
    trouble = ""
    if picked := st.session_state.get(picker):
        st.session_state[_PICKED] = st.session_state.get(_PICKED, 0) + 1
        picker = f"several_files_{st.session_state[_PICKED]}"
        trouble = _trouble_with(partial(uploads.attach_several, view, picked, slot))
    sheet = visit.use(Drafting).view(draft_id, last_messages=1).sheet
    slot = sheet.slots.get(path, slot)
    held = len(attachments_in(slot.value))
    with st.container(key="ft-several"):
        for value in attachments_in(slot.value):
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                st.text(attachment_name(value), width="stretch")
                is_looking = files.is_a_picture(value) and st.button(_("View"), key=f"view_{attachment_token(value)}")
                st.button(
                    _("Remove"), key=f"remove_{attachment_token(value)}", on_click=_remove, args=(draft_id, path, value)
                )
            if is_looking:
                files.draw_picture(value)
        if trouble:
            markup.notice(trouble, "bad")
        if held < slot.field.most_files:
            uploads.several_picker(slot, picker)
        if slot.field.help:
            st.text(slot.field.help)
        if held and (wanted := (slot.field.min_length or 0) - held) > 0:
            markup.notice(ngettext("Please attach {count} more file.", "Please attach {count} more files.", wanted))
        with st.container(horizontal=True):
            is_done = st.button(_("Done"), type="primary")
            for mark, words in MARK_WORDS.items() if slot.field.allow_unknown and not held else ():
                if st.button(_(words), type="tertiary"):
                    is_done = not _trouble_with(
                        partial(visit.use(Chat).edit, draft_id, [MarkField(field=path, mark=mark)])
                    )
    if is_done:
        place.current().editing = None
        st.rerun()


@page.reporting()
def _remove(draft_id: str, path: str, value: str) -> None:
    visit.use(Attachments).detach(draft_id, path, value)


def _trouble_with(step: Callable[[], object]) -> str:
    try:
        step()
    except FormtalkError as error:
        return str(error)
    return ""
