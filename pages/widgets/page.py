"""What every page has around it: the style, the browser's memory, the sign-in form, and errors in plain words."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import streamlit as st

from formtalk.errors import FormtalkError, SignInNeeded, StoreUnavailable
from pages.widgets import browser, markup, sign_in, visit
from pages.widgets.visit import Tone

_PAINTED_SECONDS = 1.5  # a browser goes on fetching scripts after a run, and loading a model would hold those up


def run(draw: Callable[[], None]) -> None:
    """The last line of every page's script."""
    markup.style()
    _name_organisation()
    unseen, notices = st.container(key="ft-unseen"), st.container(key="ft-notices")
    try:
        site = visit.site()
        if browser.is_ready():
            _draw(draw)
            site.sentences.start(after_seconds=_PAINTED_SECONDS)
        with unseen:
            browser.sync()
    except FormtalkError as error:
        markup.notice(str(error), "bad")
        st.button("Try again")
    now = visit.current()
    with notices:
        for text, tone in now.flash:
            markup.notice(text, tone)
    now.shown, now.flash = now.flash, []


def _name_organisation() -> None:
    with suppress(FormtalkError):  # a site that cannot start is reported below
        if name := visit.site().settings.organisation:
            st.set_page_config(page_title=name)
            markup.show("widgets/organisation", name=name)


def _draw(draw: Callable[[], None]) -> None:
    try:
        draw()
    except SignInNeeded:
        sign_in.form()
    except StoreUnavailable:
        raise
    except FormtalkError as error:
        markup.notice(str(error), "bad")


def flash(text: str, tone: Tone = "good") -> None:
    """A notice at the top of the page as it is next drawn."""
    visit.current().flash.append((text, tone))


@contextmanager
def reporting() -> Iterator[None]:
    """Around a callback's work, or as its decorator: a refusal becomes a notice."""
    try:
        yield
    except FormtalkError as error:
        flash(str(error), "bad")


@contextmanager
def reporting_here() -> Iterator[None]:
    """In a dialog or a fragment, which reruns without its page: a refusal is shown on the spot."""
    try:
        yield
    except FormtalkError as error:
        markup.notice(str(error), "bad")
