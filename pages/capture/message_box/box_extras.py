"""What the message box takes besides words: documents to fill in from, and a recording."""

from collections.abc import Sequence
from typing import Any

import streamlit as st
from streamlit.typing import UploadedFile

from formtalk import limits
from formtalk.languages.catalogue import _
from formtalk.service.capture.drafting import DraftView
from formtalk.service.capture.uploads.documents import Documents, read_by, takes_documents
from formtalk.service.capture.uploads.recordings import Recordings, takes_recordings
from pages.capture import place
from pages.capture.message_box import uploads
from pages.widgets import markup, visit


def options(view: DraftView) -> dict[str, Any]:
    site = visit.site()
    files = uploads.SEVERAL if takes_documents(site, view.stored.form) else uploads.box_options(view)
    return {**files, "accept_audio": takes_recordings(site, view.stored)}


def explain(view: DraftView) -> None:
    """Says where a file or a recording will go, before it is sent."""
    reader, speaks = read_by(visit.site(), view), takes_recordings(visit.site(), view.stored)
    if reader or speaks:
        markup.show("capture/box_note", reader=reader, speaks=speaks, limits=limits)


def reads(view: DraftView) -> bool:
    return takes_documents(visit.site(), view.stored.form)


def read(view: DraftView, files: Sequence[UploadedFile]) -> None:
    _begin()
    visit.use(Documents).read(view.stored.id, [(file.name, file.getvalue()) for file in files])


def hear(view: DraftView, recording: UploadedFile) -> None:
    """Streamlit keeps the last thing sent for the rest of the visit, so the sound is wiped from it."""
    sound = recording.getvalue()
    recording.truncate(0)
    _begin()
    visit.use(Recordings).hear(view.stored.id, sound, view.stored.draft.revision)


def _begin() -> None:
    """The page is not drawn again until the reading is over, and a toast needs no drawing."""
    place.current().sent = place.current().reply = None
    st.toast(_("Reading…"), duration=3)
