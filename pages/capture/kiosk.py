"""A shared tablet: telling when the person at it has changed, and leaving the next one nothing of the last."""

from functools import partial
from pathlib import Path

import streamlit as st

from formtalk.languages.catalogue import _
from formtalk.service.capture.drafting import Drafting, DraftView
from pages.capture import place
from pages.widgets import markup, page, visit
from pages.widgets.component import Component

_RECEIPT_SECONDS, _RECEIPT_THAT_LEADS_ON_SECONDS = 15, 60
_component = Component("formtalk_kiosk", Path(__file__).with_suffix(".js"))


def has_changed_hands(view: DraftView) -> bool:
    """Starting over is a new person. So is answering on past "start again?", which would mix two people's answers."""
    here, draft = place.current(), view.stored.draft
    asked_at = here.asked_to_start_over_at
    here.asked_to_start_over_at = draft.revision if draft.question and draft.question.kind == "start_over" else None
    return visit.is_kiosk() and (draft.started_over or asked_at not in (None, draft.revision))


def watch_chat(view: DraftView) -> None:
    stored = view.stored
    used = bool(stored.sequence or view.waiting or stored.consented_at or stored.draft.revision)
    _watch(stored.id, used=used, draft_id=stored.id if used else None)


def watch_home() -> None:
    """Whoever is at the list of forms is a new person, even if they came by the browser's Back."""
    for stored in visit.use(Drafting).open_drafts() if visit.is_kiosk() else ():
        place.walk_away(stored.id)
    _watch("home", used=False)


def watch_notice() -> None:
    """Behind a form's notice may wait the answers that the form before it hands on."""
    _watch("notice", used=place.current().after is not None)


def watch_receipt(view: DraftView, leads_on: bool) -> None:
    seconds = _RECEIPT_THAT_LEADS_ON_SECONDS if leads_on else _RECEIPT_SECONDS
    _watch(f"receipt {view.stored.id}", used=True, at_most=seconds)


def _watch(name: str, used: bool, draft_id: str | None = None, at_most: int | None = None) -> None:
    """For the screen called `name`, which is `used` if it holds something of a person's.

    One that stays for `at_most` so long goes without asking.
    """
    if not visit.is_kiosk():
        return
    used = used or place.has_left_kiosk_home() or visit.current().chosen_language is not None
    used = used or "invite" in st.query_params
    seconds, next_person = visit.site().settings.kiosk_idle_seconds, partial(_next_person, draft_id)
    data = {
        "person": place.current().serial,
        "name": name,
        "used": used,
        "asks": at_most is None,
        "seconds": min(seconds, at_most or seconds),
        "curtain": markup.render("capture/curtain"),
    }
    _component.mount(key="ft-kiosk", data=data, on_idle_change=next_person)
    if at_most is None:
        with st.container(key="ft-not-you"):
            if used:
                st.button(_("Not you? Start again"), icon=":material/restart_alt:", on_click=next_person)


@page.reporting()
def _next_person(draft_id: str | None) -> None:
    if draft_id:
        place.walk_away(draft_id)
    else:
        place.start_again()
