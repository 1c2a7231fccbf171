"""Getting a photo or a PDF into a draft, from the message box or from the field's own dialog."""

from typing import Any

import streamlit as st
from streamlit.typing import UploadedFile

from formtalk import limits
from formtalk.dialogue.turn import Turn
from formtalk.drafts.sheet import Slot
from formtalk.errors import BadInput
from formtalk.forms.definition import lineages
from formtalk.languages.catalogue import _
from formtalk.service.capture.attachments import EXTENSIONS, Attachments
from formtalk.service.capture.drafting import DraftView
from pages.widgets import markup, visit

_ENDINGS = [ending for endings in EXTENSIONS.values() for ending in endings]
_MEGABYTES = limits.ATTACHMENT_BYTES // 1_000_000


def box_options(view: DraftView) -> dict[str, Any]:
    """What gives the message box a paper clip, on a form that takes files."""
    takes_files = any(lineage[-1].is_file for lineage in lineages(view.stored.form))
    return {"accept_file": True, "file_type": _ENDINGS, "max_upload_size": _MEGABYTES} if takes_files else {}


def picker(slot: Slot, key: str) -> UploadedFile | None:
    return st.file_uploader(markup.literal(slot.field.label), _ENDINGS, key=key, max_upload_size=_MEGABYTES)


def attach(view: DraftView, file: UploadedFile, slot: Slot | None = None) -> Turn:
    path = (slot or _meant(view)).path
    return visit.use(Attachments).attach(view.stored.id, path, file.name, file.getvalue())


def _meant(view: DraftView) -> Slot:
    slots = [slot for slot in view.sheet.slots.values() if slot.field.is_file]
    question = view.stored.draft.question
    asked = [slot for slot in slots if question and slot.path in question.paths]
    candidates = asked or [slot for slot in slots if slot.value is None] or slots
    if len(candidates) != 1:
        raise BadInput(_("I can't tell which question that file answers. Use “Edit” beside it in the draft."))
    return candidates[0]
