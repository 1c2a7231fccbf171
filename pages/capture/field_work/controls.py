"""The dialogs in which a person signs, gives a position, scans a code or rates."""

from pathlib import Path
from typing import Literal

import streamlit as st
from pydantic import Base64Bytes, BaseModel, FiniteFloat

from formtalk.dialogue.tapping.taps import OPENERS
from formtalk.dialogue.together.cards import card_for
from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import MARK_WORDS, Mark
from formtalk.drafts.sheet import Slot
from formtalk.drafts.tools import ClearField, MarkField, SetField
from formtalk.drafts.vetting import Tool
from formtalk.errors import BadInput, FormtalkError
from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import DraftView
from formtalk.service.capture.uploads.scanning import Scanning
from pages.capture import place
from pages.capture.field_work import several_files
from pages.widgets import markup, page, visit
from pages.widgets.component import Component
from pages.widgets.downloads import download, files

_component = Component("formtalk_field_work", Path(__file__).with_suffix(".js"))
_SENT = "field_work_sent"


class _Sent(BaseModel):
    """It comes from the browser, so nothing trusts it."""

    id: str
    does: Literal["type", "place", "draw", "scan", "clear"] | Mark
    text: str = ""
    position: dict[Literal["latitude", "longitude", "accuracy"], FiniteFloat] = {}
    picture: Base64Bytes = b""


def open_dialog(view: DraftView, slot: Slot) -> None:
    draw = several_files.draw if slot.field.type == "files" else _draw
    page.dialog(OPENERS[slot.field.type], on_dismiss=_close)(draw)(view, slot)


def _close() -> None:
    place.current().editing = None


def _draw(view: DraftView, slot: Slot) -> None:
    key = f"field_work_{view.stored.id}_{slot.path}"
    sent, trouble = st.session_state.pop(_SENT, None), ""
    is_a_picture, codes = sent and sent.does == "scan", []
    try:
        if is_a_picture:
            codes = visit.use(Scanning).codes(view.stored.id, slot.path, sent.picture)
        if sent and (not is_a_picture or len(codes) == 1):
            _enter(view, slot, sent.model_copy(update={"text": codes[0]}) if codes else sent)
    except FormtalkError as error:
        trouble = str(error)
    asked = card_for(view.stored.draft, view.sheet) or view.stored.draft.question
    data = {
        "html": markup.render("field_work/control", slot=slot, shown=view.sheet.shown(slot), marks=MARK_WORDS),
        "type": slot.field.type,
        # Someone who has come to change an answer may be somewhere else by now.
        "startsAtOnce": bool(asked and slot.path in asked.paths and not (slot.entry or view.base)),
        "answer": sent and {"id": sent.id, "codes": codes, "trouble": trouble},
    }

    def receive() -> None:
        if given := st.session_state[key].get("sent"):
            st.session_state[_SENT] = _Sent.model_validate(given)

    if slot.field.type == "signature" and slot.value:
        files.draw_file(slot, view.sheet)
        download.carry_on()
    _component.mount(key=key, data=data, on_sent_change=receive)


def _enter(view: DraftView, slot: Slot, sent: _Sent) -> None:
    """Closes the dialog, unless the answer is refused."""
    draft_id, path = view.stored.id, slot.path

    def enter(call: Tool) -> Turn:
        return visit.use(Chat).edit(draft_id, [call])

    match sent.does:
        case "draw":
            turn = visit.use(Attachments).attach(draft_id, path, "signature.png", sent.picture)
        case "type" if slot.field.type == "signature":
            turn = visit.use(Attachments).sign(draft_id, path, sent.text)
        case "type" | "scan":
            turn = enter(SetField(field=path, value=sent.text))
        case "place":
            turn = enter(SetField(field=path, value={str(part): number for part, number in sent.position.items()}))
        case "clear":
            turn = enter(ClearField(field=path))
        case mark:
            turn = enter(MarkField(field=path, mark=mark))
    if turn.refusals:
        raise BadInput(" ".join(refusal.for_person or str(refusal.error) for refusal in turn.refusals))
    _close()
    st.rerun()
