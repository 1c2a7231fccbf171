"""The web app's process: getting ready at its start, and noticing that its code was changed under it."""

import gc
import sys
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.places import APP_DIR, PACKAGE_DIR
from pages.widgets import streamlit_internals

_STARTED = time.time()
_UPDATED = "This app has been updated, and whoever runs it needs to restart it (on Community Cloud: Reboot app)."

warming_up = threading.Lock()
"""Held while the app's modules load, since two threads that import the same ones can see them half made."""


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    _take_accent()
    timer = threading.Timer(0.2, _warm_up)  # once the server answers, while a browser fetches Streamlit's scripts
    timer.daemon = True
    timer.start()
    yield


def _take_accent() -> None:
    """Before the first visit, whose theme is sent ahead of its page."""
    from formtalk.exchange.branding import accent_from
    from formtalk.settings import load_settings

    st.secrets.load_if_toml_exists()
    with suppress(FormtalkError):  # warming up reports it
        if colour := load_settings().accent:
            accent = accent_from(colour)
            streamlit_internals.colour_widgets(accent.on_light, accent.fill_on_dark, accent.on_dark)


def _warm_up() -> None:
    with warming_up:
        try:
            from formtalk.service.operations.web_start import open_site
            from formtalk.settings import load_settings

            import_module("formtalk.service.capture.requests")
            _ = open_site(load_settings(), st.get_option("server.port")).catalog
        except FormtalkError as error:
            print(f"\n  {error}\n", file=sys.stderr, flush=True)
        finally:
            gc.freeze()
            gc.enable()


def ask_for_restart(error: Exception) -> bool:
    """After a push, pages that are opened for the first time meet the modules that were loaded before it."""
    code = [*PACKAGE_DIR.rglob("*.py"), *APP_DIR.glob("pages/**/*.py"), *APP_DIR.glob("pages/**/*.html")]
    if updated := any(file.stat().st_mtime > _STARTED for file in code):
        print(f"\n  {_UPDATED}\n", file=sys.stderr, flush=True)
        st.warning(f"{_UPDATED} Nothing that was saved is lost.")
    return updated
