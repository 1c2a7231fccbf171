"""Where an invitation's links lead. The key stays in the address, and the browser stores nothing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import streamlit as st

from formtalk.errors import NotFound
from formtalk.forms.translations import in_language, language_for, spoken_in
from formtalk.languages.catalogue import _
from formtalk.service.inviting.invited import Invited, Welcome, why_not
from pages.capture import consent, place, receipt
from pages.widgets import markup, page, visit
from pages.widgets.language import speech


def draw(key: str, draw_draft: Callable[[str], None]) -> None:
    try:
        welcome, here = visit.use(Invited).look(key), place.current()
    except NotFound:
        visit.current().flash.clear()  # the refusal of whatever found this out, in vaguer words
        raise
    language = _language(welcome)
    if here.showing and here.showing == welcome.draft_id and (welcome.state == "finished" or here.invitation == key):
        with suppress(NotFound):  # it has expired, or another device has saved it
            draw_draft(here.showing)
            return
    with speech.drawing_in(language):
        if welcome.state == "finished" and here.filling_in == welcome.draft_id:
            receipt.draw_without_key()
        elif welcome.state not in ("new", "open"):
            visit.current().flash.clear()
            with st.container(key="ft-narrow"):
                markup.heading(in_language(welcome.form, language).title)
                markup.notice(why_not(welcome), "good" if welcome.state == "finished" else "warn")
        elif welcome.state == "new" and welcome.form.consent:
            consent.draw(welcome.form, language, visit.use(Invited).reader(key), partial(_agree, key, welcome))
        else:
            draw_draft(_open(key, welcome))


@page.reporting()
def _agree(key: str, welcome: Welcome) -> None:
    _open(key, welcome, agreed=True)


def _open(key: str, welcome: Welcome, agreed: bool = False) -> str:
    language = speech.wanted() or welcome.language or speech.for_draft(welcome.form)
    draft_id, unsent = visit.use(Invited).open(key, consent=agreed, language=language), place.current().unsent
    place.leave()
    here, visit.current().link_keys = place.current(), {key}
    here.showing, here.invitation, here.unsent = draft_id, key, unsent
    return draft_id


def draw_stop(key: str) -> None:
    """Only the button stops anything, since a mail scanner opens this link too."""
    welcome = visit.use(Invited).look(key, "stop")
    language = _language(welcome)
    with speech.drawing_in(language), st.container(key="ft-narrow"):
        markup.heading(in_language(welcome.form, language).title)
        if welcome.is_stopped:
            markup.notice(_("You will get no more mail about this form. Your own link is not affected."), "good")
            st.button(_("Send me reminders again"), on_click=_set_stopped, args=(key, False))
        else:
            markup.notice(_("Would you like no more mail about this form?"))
            st.button(_("Stop the mail"), type="primary", on_click=_set_stopped, args=(key, True))


@page.reporting()
def _set_stopped(key: str, stopped: bool) -> None:
    visit.use(Invited).set_stopped(key, stopped)


def _language(welcome: Welcome) -> str:
    form = welcome.form
    return spoken_in(form, language_for(form, speech.wanted()) or welcome.language or speech.for_draft(form))
