"""Keeps a message from being lost between the box and the server. The browser holds each until it is acknowledged."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import streamlit as st

from formtalk.service.access import new_key
from pages.capture import place
from pages.widgets import visit
from pages.widgets.component import Component

_component = Component("formtalk_connection", Path(__file__).with_suffix(".js"))
_ACKNOWLEDGED = 5
"""More than one, because a message can end the run that would have acknowledged the one before."""


@contextmanager
def receiving(text: str) -> Iterator[None]:
    """Take a message over from the browser. If the block fails or is stopped, the text goes back in the box."""
    here = place.current()
    here.received = [*here.received, (new_key(), text)][-_ACKNOWLEDGED:]
    try:
        yield
    except BaseException:
        here.unsent = f"{here.unsent}\n{text}" if here.unsent else text
        raise


def guard(draft_id: str) -> None:
    """`connection` changes with each reconnection."""
    data = {
        "draft": draft_id,
        "received": place.current().received,
        "connection": st.session_state.setdefault("last_connection", new_key()),
    }
    _component.mount(key="ft-connection", data=data, on_back_change=_reconnected)


def _reconnected() -> None:
    visit.current().keep_notices()
    st.session_state["last_connection"] = new_key()
