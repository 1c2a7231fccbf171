"""Sending a file over the visit's own connection. Streamlit's download button would give it a URL open to anyone."""

from base64 import b64encode
from dataclasses import dataclass, field
from io import SEEK_END
from pathlib import Path
from typing import IO

import streamlit as st

from formtalk.service.access import new_key
from pages.widgets import visit
from pages.widgets.component import Component

_PIECE_BYTES = 3_000_000
_SENDING, _RECEIVER = "download_sending", "download_receiver"
_receiver = Component("formtalk_download", Path(__file__).with_suffix(".js"))


@dataclass
class _Sending:
    file: IO[bytes]
    name: str
    size: int
    told: str
    id: str = field(default_factory=new_key)
    sent: int = 0


def start(file: IO[bytes], name: str, told: str = "") -> None:
    """Takes over the file, and closes it once it is sent. `told` is then shown."""
    st.session_state[_SENDING] = _Sending(file, name, file.seek(0, SEEK_END), told)


def carry_on() -> None:
    """Send the next piece, if a file is on its way."""
    if sending := st.session_state.get(_SENDING):
        if sending.size > _PIECE_BYTES:
            st.progress(sending.sent / sending.size)
        sending.file.seek(sending.sent)
        piece = b64encode(sending.file.read(_PIECE_BYTES)).decode()
        data = {"id": sending.id, "name": sending.name, "size": sending.size, "at": sending.sent, "piece": piece}
        _receiver.mount(key=_RECEIVER, data=data, on_received_change=_received)


def _received() -> None:
    sending, received = st.session_state.get(_SENDING), st.session_state[_RECEIVER].get("received")
    if sending and isinstance(received, int):
        sending.sent = max(received, 0)
        if sending.sent >= sending.size:
            st.session_state.pop(_SENDING).file.close()
            if sending.told:
                visit.current().flash.append((sending.told, "good"))
