"""The log of deliveries, which keeps itself up to date."""

from collections.abc import Callable
from functools import lru_cache

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.service.capture import urgent_alerts
from formtalk.service.delivery.webhooks import LogPage, Overview, Webhooks, log_changed_at
from formtalk.service.following import handing
from formtalk.service.inviting import letters
from formtalk.store.delivery import copy_mails, digests
from formtalk.store.delivery.outbox import TEST_EVENT, Filter, Lane, State
from formtalk.store.delivery.webhooks import EVENT_WORDS
from formtalk.text import counted
from pages.widgets import markup, page, visit

_STATES: dict[str, State | None] = {"All": None, "Waiting": "waiting", "Delivered": "delivered", "Failed": "failed"}
_EVENT_WORDS = (
    dict([*EVENT_WORDS.items(), (TEST_EVENT, "Test"), (urgent_alerts.EVENT, "Urgent"), (digests.EVENT, "Digest")])
    | letters.EVENT_WORDS
    | copy_mails.EVENT_WORDS
    | {handing.EVENT: "Assigned"}
)
_REFRESH_SECONDS = 3


def draw(overview: Overview, *lanes: Lane) -> None:
    """Of one lane, or of all if none is named."""

    @lru_cache(maxsize=1)
    def read(state: State | None, number: int, changed_at: int) -> LogPage:
        """So that a tab that is left open asks the database only when the outbox has changed."""
        return visit.use(Webhooks).log(Filter(lanes, state), number)

    _draw(overview, lanes, read)


@st.fragment(run_every=_REFRESH_SECONDS)
def _draw(overview: Overview, lanes: tuple[Lane, ...], read: Callable[[State | None, int, int], LogPage]) -> None:
    if visit.current().flash and st.session_state.pop("deliveries acted", False):
        st.rerun()  # notices are drawn by the whole page
    key = f"ft-deliveries {lanes}"
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show("webhooks/log_title")
        shown = st.segmented_control(
            "Show", list(_STATES), default="All", required=True, key=key, label_visibility="collapsed"
        )
    state, pager = _STATES[shown], f"{key} {shown} page"
    try:
        found = read(state, st.session_state.get(pager, 1), log_changed_at(visit.site()))
    except FormtalkError as error:
        markup.notice(str(error), "bad")
        return
    if lanes and state == "failed" and found.total:
        st.button("Resend all that failed", on_click=_resend_failed, args=lanes)
    values = {"found": found, "webhooks": overview.webhooks, "event_words": _EVENT_WORDS, "with_target": not lanes}
    gathering = [one.delivery.id for one in found.entries if digests.is_gathering(one.delivery, visit.site().now())]
    markup.clickable(
        "webhooks/log",
        "deliveries",
        _clicked,
        opened=st.session_state.get("delivery"),
        gathering=gathering,
        titles=overview.titles,
        **values,
    )
    if found.pages > 1:
        st.session_state[pager] = found.number
        st.pagination(found.pages, key=pager)


@page.reporting()
def _clicked(click: markup.Click) -> None:
    delivery_id = click.get("delivery", "")
    if click.get("action") == "resend":
        st.session_state["deliveries acted"] = True
        visit.use(Webhooks).resend(delivery_id)
    else:
        st.session_state["delivery"] = None if st.session_state.get("delivery") == delivery_id else delivery_id


@page.reporting()
def _resend_failed(lane: Lane) -> None:
    st.session_state["deliveries acted"] = True
    page.flash(f"{counted(visit.use(Webhooks).resend_failed(lane), 'message')} will be sent again.")
