"""What the browser remembers. It is asked directly, because some hosts strip cookies from Streamlit's connection."""

from pathlib import Path

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.service.capture.drafting import Drafting
from pages.widgets import visit
from pages.widgets.component import Component
from pages.widgets.signing_in import cookie, provider

_KEY = "browser"
_MOST_DRAFTS = 100
_component = Component("formtalk_browser", Path(__file__).with_suffix(".js"))
_double_taps = Component("formtalk_double_taps", Path(__file__).with_name("double_taps.js"))


def is_ready() -> bool:
    """With no browser at the other end, as under Streamlit's own test runner, there is nothing to wait for."""
    return visit.current().browser_heard or st.context.timezone_offset is None


def sync() -> None:
    now = visit.current()
    data = {
        "ask": not is_ready(),
        "kiosk": visit.is_kiosk(),
        "keep": tuple(now.kept.items()),  # on a list or a dict, Streamlit imports pandas to see if it is a table
        "drop": tuple(sorted(now.dropped)),
        "cookieName": cookie.NAME,
        "signedOut": now.signed_out,
        "bookmark": " ".join(now.bookmark or ()),
    }
    _double_taps.mount(key="double_taps")
    _component.mount(key=_KEY, data=data, on_report_change=_hear)
    cookie.write_if_due()


def _hear() -> None:
    now, report = visit.current(), st.session_state[_KEY].get("report")
    if now.browser_heard:  # a slow server gets the report more than once
        now.keep_notices()
        return
    if not isinstance(report, dict):
        return
    stored = report.get("keys")
    for draft_id, keys in list(stored.items())[:_MOST_DRAFTS] if isinstance(stored, dict) else []:
        now.kept[draft_id] = str(keys).split()[:2]
    if isinstance(marked := report.get("bookmark"), dict) and not visit.is_kiosk():
        now.bookmark = visit.Bookmark(str(marked.get("draft")), str(marked.get("key") or ""))
    now.framed = bool(report.get("framed"))
    try:
        if not now.framed:
            now.sign_in = cookie.read(str(report.get("cookie")))
            provider.resume()
        for draft_id in now.kept.keys() - {stored.id for stored in visit.use(Drafting).open_drafts()}:
            now.drop(draft_id)
    except FormtalkError:
        return  # the page says what is wrong, and the browser reports again
    now.browser_heard = True
