"""Identity and navigation."""

import sys
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

_CORE = Path(__file__).parent / "core"
if _CORE.is_dir() and str(_CORE) not in sys.path:  # a checkout that was never installed
    sys.path.insert(0, str(_CORE))

from pages.widgets import framing, server, streamlit_internals, unsubscribing  # noqa: E402


def draw() -> None:
    with server.warming_up:
        from formtalk.store.remembering import one_drawing
        from pages.widgets import navigation

    st.set_page_config(page_title="Formtalk", page_icon=":material/forum:", layout="wide")
    with one_drawing():
        navigation.current_page().run()


streamlit_internals.make_runs_take_turns()
if __name__ == "__main__":  # run as a plain script, as by Streamlit's own test runner
    draw()
else:
    _MIDDLEWARE = [*framing.MIDDLEWARE, Middleware(unsubscribing.OneClick)]
    # `streamlit run` finds this. Given a function, it never routes by the files in pages/, so no first visit is lost.
    app = st.App(draw, lifespan=server.lifespan, middleware=_MIDDLEWARE, on_script_error=server.ask_for_restart)
