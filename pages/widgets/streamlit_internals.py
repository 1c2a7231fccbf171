"""All that Formtalk knows of Streamlit and that Streamlit does not promise: its markup, a class and its options."""

import re
from collections.abc import Callable
from pathlib import Path
from threading import RLock
from typing import Any
from weakref import WeakValueDictionary

from streamlit import config
from streamlit.runtime.scriptrunner import script_runner
from streamlit.runtime.state import SafeSessionState, SessionState
from streamlit.web.server.starlette.starlette_server_config import XSRF_COOKIE_NAME

MARKUP = {
    "app": ".stApp",
    "header": "[data-testid=stHeader]",
    "sidebar": "[data-testid=stSidebar]",
    "main": "[data-testid=stMain]",
    "page": "[data-testid=stMainBlockContainer]",
    "block": "[data-testid=stVerticalBlock]",
    "column": "[data-testid=stColumn]",
    "element": "[data-testid=stElementContainer]",
    "button": ":is(.stButton, .stFormSubmitButton) button",
    "button-group": "[data-testid=stButtonGroup]",
    "form": ".stForm",
    "text-input": ".stTextInput input",
    "list-box": ":is([data-testid=stSelectbox], [data-testid=stMultiSelect])",
    "number-box": "[data-testid=stNumberInputContainer]",
    "number-step": "[data-testid^=stNumberInputStep]",
    "calendar": "[data-testid$=InputCalendar]",
    "message-box": "[data-testid=stChatInputTextArea]",
    "send-button": "[data-testid=stChatInputSubmitButton]",
    "box-button": "[data-testid=stChatInput] button",
    "box-files": "[data-testid=stChatInput] [data-testid=stFileChips]",
    "box-file": "[data-testid=stChatInput] [data-testid=stFileChip]",
    "failed-microphone": "[data-testid=stTooltipErrorHoverTarget] [data-testid=stChatInputMicButton]",
    "skip-link": "a[href$=stMain]",
    "menu": "[data-testid=stMainMenuPopover]",
    "hint": "[data-testid=InputInstructions]",
    "tooltip": "[data-testid=stTooltipContent], [data-testid=stTooltipErrorContent]",
    "drop-zone": "[data-testid=stFileUploaderDropzone]",
    "upload-error": "[data-testid=stChatInput] [role=alert]",
    "select-all": "[data-testid=stMultiSelectDropdown] [data-key^=__]",
    "running": "[data-test-script-state=running]",
    "run-state": "data-test-script-state",
    "connection-state": "data-test-connection-state",
}
"""Styles and scripts write `:--main` for "main" here. With no quotes in it, each can stand in any string."""

UPLOAD_COOKIE = XSRF_COOKIE_NAME

_locks: WeakValueDictionary[int, RLock] = WeakValueDictionary()


def with_markup(file: Path) -> str:
    return re.sub(r":--([a-z-]+)", lambda name: MARKUP[name[1]], file.read_text(encoding="utf-8"))


def colour_widgets(light: str, dark_fill: str, dark_text: str) -> None:
    """`st.set_option` refuses the theme's options. Each run of a page sends them to the browser afresh."""
    for theme, fill, link in (("light", light, light), ("dark", dark_fill, dark_text)):
        config.set_option(f"theme.{theme}.primaryColor", fill)
        config.set_option(f"theme.{theme}.linkColor", link)


class _SharedState(SafeSessionState):
    """Streamlit 1.69 locks a tab's state for each run alone, so overlapping runs can change it under each other."""

    def __init__(self, state: SessionState, yield_callback: Callable[[], None]) -> None:
        super().__init__(state, yield_callback)
        vars(self)["_lock"] = _locks.setdefault(id(state), RLock())

    def on_script_will_rerun(self, *arguments: Any, **options: Any) -> None:
        """Runs the callbacks. Stopped half way, one could change the database and never tell the visit."""
        stop_if_asked = self._yield_callback
        with self._lock:
            stop_if_asked()
            vars(self)["_yield_callback"] = lambda: None
            try:
                super().on_script_will_rerun(*arguments, **options)
            finally:
                vars(self)["_yield_callback"] = stop_if_asked


def make_runs_take_turns() -> None:
    """A click starts a new run of the page while the last one is still stopping."""
    vars(script_runner)["SafeSessionState"] = _SharedState
