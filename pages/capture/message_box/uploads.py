"""Getting a photo or a PDF into a draft, from the message box or from the field's own dialog."""

from collections.abc import Sequence
from typing import Any

import streamlit as st
from streamlit.typing import UploadedFile

from formtalk import limits
from formtalk.dialogue.turn import Turn
from formtalk.drafts.sheet import Slot
from formtalk.errors import BadFile, BadInput, LimitReached
from formtalk.forms.definition import lineages
from formtalk.languages.catalogue import _
from formtalk.service.capture.attachments import EXTENSIONS, Attachments
from formtalk.service.capture.drafting import DraftView
from pages.widgets import markup, visit

_ENDINGS = [ending for endings in EXTENSIONS.values() for ending in endings]
_CLIPPED = ("file", "files")  # a photo that is sent as the signature is asked for is more likely a late one
_MEGABYTES = limits.ATTACHMENT_BYTES // 1_000_000
SEVERAL = {"accept_file": "multiple", "file_type": _ENDINGS, "max_upload_size": _MEGABYTES}


def box_options(view: DraftView) -> dict[str, Any]:
    """What gives the message box a paper clip, on a form that takes files."""
    types = {lineage[-1].type for lineage in lineages(view.stored.form)}.intersection(_CLIPPED)
    accepts = "multiple" if "files" in types else True
    return {"accept_file": accepts, "file_type": _ENDINGS, "max_upload_size": _MEGABYTES} if types else {}


def picker(slot: Slot, key: str) -> UploadedFile | None:
    return st.file_uploader(markup.literal(slot.field.label), _ENDINGS, key=key, max_upload_size=_MEGABYTES)


def several_picker(slot: Slot, key: str) -> None:
    st.file_uploader(
        markup.literal(slot.field.label), _ENDINGS, accept_multiple_files=True, key=key, max_upload_size=_MEGABYTES
    )


def attach_several(view: DraftView, files: Sequence[UploadedFile], slot: Slot | None = None) -> None:
    """As one step. Of a field that takes several, those that can be kept are, before the rest are refused."""
    slot, attachments = slot or _meant(view), visit.use(Attachments)
    uploads, troubles = [(file.name, file.getvalue()) for file in files], []
    try:
        attachments.attach_all(view.stored.id, slot.path, uploads)
    except (BadFile, LimitReached):
        if slot.field.type != "files":
            raise
        for name, content in uploads:
            try:
                attachments.attach(view.stored.id, slot.path, name, content)
            except (BadFile, LimitReached) as error:
                troubles.append(str(error))
    if troubles:
        raise BadFile("\n".join(dict.fromkeys(troubles)))


def attach(view: DraftView, file: UploadedFile, slot: Slot | None = None) -> Turn:
    path = (slot or _meant(view)).path
    return visit.use(Attachments).attach(view.stored.id, path, file.name, file.getvalue())


def _meant(view: DraftView) -> Slot:
    slots = [slot for slot in view.sheet.slots.values() if slot.field.type in _CLIPPED]
    question = view.stored.draft.question
    asked = [slot for slot in slots if question and slot.path in question.paths]
    changed = {change.path for change in view.stored.draft.last_changes}
    growing = [slot for slot in slots if slot.field.type == "files" and slot.path in changed]
    candidates = asked or growing or [slot for slot in slots if slot.value is None] or slots
    if len(candidates) != 1:
        raise BadInput(_("I can't tell which question that file answers. Use “Edit” beside it in the draft."))
    return candidates[0]
