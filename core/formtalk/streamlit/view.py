"""The chat and the draft as one element, from the web app's templates and styles, which stay inside it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import streamlit as st

from formtalk.dialogue.tapping.taps import Tap
from formtalk.dialogue.urgent import notices
from formtalk.drafts.sheet import Sheet
from formtalk.drawing.panel import panel_values
from formtalk.drawing.templates import templates_in
from formtalk.languages.catalogue import spoken
from formtalk.places import APP_DIR
from formtalk.streamlit.held_chat import HeldChat

Click = Mapping[str, str]
"""The `data-…` attributes of the button that was clicked. They come from the browser, so nothing trusts them."""

_HERE, _PAGES = Path(__file__).parent, APP_DIR / "pages"  # read as files, since the app may have a `pages` of its own
_SHEETS = (_PAGES / "widgets/style.css", _PAGES / "capture/capture.css", _HERE / "view.css")
_STYLE = "".join(sheet.read_text(encoding="utf-8") for sheet in _SHEETS)
_SCRIPT = (_HERE / "view.js").read_text(encoding="utf-8")
_templates = templates_in(_PAGES, _HERE)


def show(chat: HeldChat, sheet: Sheet, taps: list[Tap], on_click: Callable[[Click], None]) -> None:
    def clicked() -> None:
        if isinstance(click := st.session_state[chat.serial].get("action"), dict):
            on_click({name: str(value) for name, value in click.items()})

    shown = panel_values(chat.draft, sheet) | {"texts": notices.in_view(chat.draft, sheet.form), "opens_out": False}
    html = _templates.get_template("streamlit/chat.html").render(shown, chat=chat, taps=taps, language=spoken())
    _mount(key=chat.serial, data={"chat": chat.serial, "at": chat.at, "html": html}, on_action_change=clicked)


def show_sent(chat: HeldChat, message: str) -> None:
    """In the drawing that the browser already has, for as long as the message is being read."""
    html = _templates.get_template("streamlit/sent.html").render(message=message)
    _mount(data={"chat": chat.serial, "at": chat.at, "sent": html})


def _mount(**arguments: Any) -> None:
    # Registered on each use: a registry belongs to one Streamlit runtime, and a module can outlive that.
    st.components.v2.component("formtalk_chat_form", js=_SCRIPT, css=_STYLE)(**arguments)
