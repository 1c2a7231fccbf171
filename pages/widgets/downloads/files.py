"""The files attached to a draft or record. Their bytes go over the visit's own connection, and have no URL."""

from base64 import b64encode
from io import BytesIO

import streamlit as st

from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.field_types.attachments import attachments_in, typed_name
from formtalk.forms.values import display
from formtalk.languages.catalogue import _
from formtalk.service.capture.attachments import Attachments
from pages.widgets import markup, page, visit
from pages.widgets.downloads import download

_SHOWN_BY_BROWSERS = ("image/jpeg", "image/png", "image/gif", "image/webp")


def draw_files(sheet: Sheet) -> None:
    for slot in sheet.rows.values():
        if slot.field.is_file and slot.value:
            with st.container(border=True):
                draw_file(slot, sheet)
    download.carry_on()


def draw_file(slot: Slot, sheet: Sheet) -> None:
    for number, value in enumerate(attachments_in(slot.value)):
        _draw_one(slot, value, f"{slot.path}_{number}" if number else slot.path, sheet)


def _draw_one(slot: Slot, value: str, key: str, sheet: Sheet) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(
            _("{label}: {value}", label=slot.label, value=display(slot.field, value, sheet.context)), width="stretch"
        )
        if typed_name(value):
            return
        looking = slot.field.type == "signature" or (is_a_picture(value) and st.button(_("View"), key=f"view_{key}"))
        st.button(_("Download"), key=f"download_{key}", on_click=_download, args=(value,))
    if looking:
        draw_picture(value)


def is_a_picture(value: str) -> bool:
    return not value.lower().endswith((".pdf", ".heic"))


def draw_picture(value: str) -> None:
    if (file := visit.use(Attachments).open(value)).media_type in _SHOWN_BY_BROWSERS:
        markup.show("widgets/picture", file=file, encoded=b64encode(file.content).decode())


@page.reporting()
def _download(value: str) -> None:
    file = visit.use(Attachments).open(value)
    download.start(BytesIO(file.content), file.name)
