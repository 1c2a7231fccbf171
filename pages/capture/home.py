"""The home page: a card for each form, drafts to carry on with, and a box to just say what is wanted."""

import streamlit as st

from formtalk import limits
from formtalk.drafts.sheet import Sheet
from formtalk.forms.translations import in_language
from formtalk.forms.values import headline
from formtalk.languages.catalogue import _
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.requests import Opened, Reply
from formtalk.store.capture.drafts import StoredDraft
from pages.capture import kiosk, languages, place
from pages.widgets import markup, page, visit
from pages.widgets.language import speech


def draw() -> None:
    if place.current().showing:
        place.leave()
    kiosk.watch_home()
    with speech.drawing_in(language := speech.of_site()):  # only now, as a kiosk may just have changed hands
        _forms(language)


def _forms(language: str) -> None:
    drafting, user = visit.use(Drafting), visit.user()
    forms = drafting.forms()
    with st.container(key="ft-top", horizontal=True, vertical_alignment="top"):
        markup.heading(_("What would you like to fill in?"), _("Pick a form and answer in your own words."))
        languages.before_starting(forms, language)
    if user and forms:
        hint = _("Or say which form to start, or which of your records to change")
        place.refill("request")
        st.container().chat_input(hint, key="request", max_chars=limits.MESSAGE_CHARACTERS, on_submit=_request)
    for error in visit.site().catalog.broken if user and user.role == "admin" else ():
        markup.notice(f"A form can't be loaded.\n{error}", "warn")
    markup.clickable(
        "capture/home",
        "home",
        _clicked,
        forms=[in_language(form, language) for form in forms],
        started=[_card(drafting, stored) for stored in drafting.open_drafts() if stored.draft.revision],
        signed_in=user is not None,
        reply=place.current().reply,
    )


def _card(drafting: Drafting, stored: StoredDraft) -> tuple[StoredDraft, str, tuple[int, int]]:
    """With what tells it from another draft of its form: its first answers, and how far it has got."""
    sheet = Sheet(stored.shown_form, stored.draft.answers, drafting.context_for(stored.form))
    return stored, headline(sheet.form, sheet.values, sheet.context), sheet.progress


@page.reporting()
def _request() -> None:
    here = place.current()
    here.unsent = st.session_state["request"]
    if not place.route(here.unsent):
        here.reply = Reply(_("I couldn't tell which form that is for. Pick one below, then say it there."))
    if here.reply is None or here.reply.options:
        here.unsent = ""


@page.reporting()
def _clicked(click: markup.Click) -> None:
    if click.get("action") == "pick":
        place.pick(click.get("number", ""))
    else:
        place.go_to(Opened(click.get("form", ""), click.get("draft"), edits_record=click.get("action") == "edit"))
