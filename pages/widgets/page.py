"""What every page has around it: the style, the browser's memory, the sign-in form, and errors in plain words."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec

import streamlit as st

from formtalk.errors import FormtalkError, SignInNeeded, StoreUnavailable
from formtalk.languages.catalogue import _
from pages.widgets import banner, browser, markup, organisation, visit
from pages.widgets.language import speech
from pages.widgets.signing_in import sign_in
from pages.widgets.visit import Tone

_Given = ParamSpec("_Given")
_PAINTED_SECONDS = 1.5  # a browser goes on fetching scripts after a run, and loading a model would hold those up


def run(draw: Callable[[], None], language: Callable[[], str | None] = lambda: None) -> None:
    """The last line of every page's script. Staff's pages name no language, and are in English."""
    markup.style()
    organisation.draw()
    unseen, notices = st.container(key="ft-unseen"), st.container(key="ft-notices")
    try:
        site = visit.site()
        if browser.is_ready():
            with speech.drawing_in(language()):
                _draw(draw)
            site.sentences.start(after_seconds=_PAINTED_SECONDS)
        with unseen:
            browser.sync()
    except FormtalkError as error:
        markup.notice(str(error), "bad")
        with speech.as_drawn():
            st.button(_("Try again"))
    with speech.as_drawn():
        banner.draw()
        with unseen:
            speech.tell_browser()
    now = visit.current()
    with notices:
        for text, tone in now.flash:
            markup.notice(text, tone)
    now.shown, now.flash = now.flash, []


def _draw(draw: Callable[[], None]) -> None:
    try:
        draw()
    except SignInNeeded:
        with speech.as_drawn():
            sign_in.form()
    except StoreUnavailable:
        raise
    except FormtalkError as error:
        markup.notice(str(error), "bad")


def flash(text: str, tone: Tone = "good") -> None:
    """A notice at the top of the page as it is next drawn."""
    visit.current().flash.append((text, tone))


def dialog(title: str, **options: Any) -> Callable[[Callable[_Given, None]], Callable[_Given, None]]:
    """As `st.dialog`, in the page's language. Mark the title with `N_`."""

    def decorate(draw: Callable[_Given, None]) -> Callable[_Given, None]:
        @wraps(draw)
        def inside(*given: _Given.args, **named: _Given.kwargs) -> None:
            with speech.as_drawn():
                draw(*given, **named)

        return lambda *given, **named: st.dialog(_(title), **options)(inside)(*given, **named)

    return decorate


@contextmanager
def reporting() -> Iterator[None]:
    """Around a callback's work, or as its decorator: it is in the page's language, and a refusal becomes a notice."""
    try:
        with speech.as_drawn():
            yield
    except FormtalkError as error:
        flash(str(error), "bad")


@contextmanager
def reporting_here() -> Iterator[None]:
    """In a dialog or a fragment, which reruns without its page: a refusal is shown on the spot."""
    try:
        with speech.as_drawn():
            yield
    except FormtalkError as error:
        markup.notice(str(error), "bad")
