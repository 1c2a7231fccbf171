"""The front door: the home page, or the chat that the address names."""

from functools import partial

import streamlit as st

from formtalk.drafts.known_answers import link_mark
from formtalk.errors import NotFound, SignInNeeded, StoreUnavailable
from formtalk.forms.definition import Form
from formtalk.languages.catalogue import _
from formtalk.service.capture.drafting import Drafting, DraftView
from pages.capture import chat, consent, home, invited, kiosk, languages, place, receipt
from pages.widgets import markup, page, visit
from pages.widgets.language import speech


def draw() -> None:
    place.resume()
    if key := st.query_params.pop("continue", None):
        with page.reporting():
            place.current().showing = visit.use(Drafting).take_over(key)
    try:
        form = visit.site().catalog.forms.get(st.query_params.get("form", ""))
        with speech.drawing_in(speech.of_form(form) if form else speech.of_site()):
            _by_address()
    except StoreUnavailable:
        if unsent := place.current().unsent:
            visit.current().flash.clear()  # the page is about to give the same cause
            words = _(
                "Your message wasn't sent. It will be back in the box when you try again:\n{message}", message=unsent
            )
            markup.notice(words, "warn")
        raise


def _by_address() -> None:
    try:
        if draft_id := st.query_params.get("draft"):
            _draft(_view(draft_id))
        elif form_id := st.query_params.get("form"):
            _form(visit.use(Drafting).form(form_id))
        elif key := st.query_params.get("invite"):
            invited.draw(key, lambda draft_id: _draft(_view(draft_id)))
        elif key := st.query_params.get("stop"):
            invited.draw_stop(key)
        else:
            home.draw()
    except NotFound as error:
        markup.notice(str(error), "warn")
        st.button(_("All forms"), on_click=place.go_home)


def _form(form: Form) -> None:
    try:
        view = _showing(form)
    except NotFound as error:
        if _saved_elsewhere():
            receipt.draw_without_key()
            return
        view, unsent = None, place.current().unsent
        place.leave()
        place.current().unsent = unsent
        page.flash(_("{problem} This is a fresh start.", problem=error), "info")
    if view:
        _draft(view)
    elif not place.current().after and (draft_id := visit.use(Drafting).in_progress(form.id, place.link_settings())):
        _draft(_view(draft_id))
    elif form.consent:
        consent.draw(form, speech.of_form(form), visit.use(Drafting).reader(form.id), partial(_agree, form))
    else:
        _draft(_view(place.start(form)))


@page.reporting()
def _agree(form: Form) -> None:
    place.start(form, consent=True)


def _showing(form: Form) -> DraftView | None:
    """The draft that this tab was on, if it is of this form and, behind a prefilled link, of that link."""
    if draft_id := place.current().showing:
        try:
            view = _view(draft_id)
            is_the_links = link_mark(form, place.link_settings()) in ("", view.stored.draft.link)
            return view if view.stored.form.id == form.id and view.base is None and is_the_links else None
        except SignInNeeded:
            place.leave()
    return None


def _saved_elsewhere() -> bool:
    """Of a draft that is no longer this tab's to see. A tab that had the receipt's key has only outlived it."""
    now = visit.current()
    had_receipt = now.bookmark is not None and bool(now.bookmark.receipt_key)
    return not had_receipt and visit.use(Drafting).was_saved(place.current().showing or "")


def _view(draft_id: str) -> DraftView:
    view = languages.in_step(chat.caught_up(draft_id))
    with speech.drawing_in(view.stored.language):
        place.arrive(view)
    return view


def _draft(view: DraftView) -> None:
    if kiosk.has_changed_hands(view):
        place.walk_away(view.stored.id)
        st.rerun()
    with speech.drawing_in(view.stored.language):
        (chat.draw if view.stored.draft.is_open else receipt.draw)(view)


chat.answer_what_was_sent()
page.run(draw, speech.last_drawn)
chat.finish_turn()
