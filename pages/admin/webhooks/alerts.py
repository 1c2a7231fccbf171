"""Where alerts go: the mail, and each chat channel. Under each is what has been sent."""

import streamlit as st

from formtalk.forms.alerts.recipients import CHANNEL, CHANNEL_NAME
from formtalk.service.delivery.alerts.channel_request import NOT_INSTALLED, SERVICES, is_installed
from formtalk.service.delivery.alerts.channels import Channels
from formtalk.service.delivery.webhooks import Overview
from formtalk.text import listing
from pages.admin.webhooks import log
from pages.widgets import markup, page, visit

_WHERE = "under Build, in the form's Settings"
_SECRET = "The address is a secret. It is never shown again, and no form holds it."


def by_mail(overview: Overview) -> None:
    markup.heading("Email alerts", f"Who is mailed, when, and with which answers is chosen {_WHERE}.")
    if not overview.has_mail_server:
        markup.notice(
            "Alerts wait until there is a mail server: set FORMTALK_SMTP_HOST and FORMTALK_SMTP_FROM.", "warn"
        )
    _warn_of_links(overview)
    with st.form("test mail", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Email address", key="test mail to", placeholder="you@example.org", width=320)
        st.form_submit_button("Send a test", on_click=_send_test_mail, disabled=not overview.has_mail_server)
    log.draw(overview, None)


def channel(name: str, overview: Overview) -> None:
    if name not in overview.channels:
        _new(name if CHANNEL_NAME.fullmatch(name) else "")
        return
    markup.heading(CHANNEL + name, f"A channel in {overview.channels[name]}.")
    if not is_installed():
        markup.notice(NOT_INSTALLED, "warn")
    if name not in overview.alerting:
        markup.notice(f"No form names it yet. Add an alert {_WHERE}.")
    _warn_of_links(overview)
    with st.container(horizontal=True):
        st.button("Send a test", type="primary", on_click=page.reporting()(visit.use(Channels).send_test), args=(name,))
        if st.button("Delete"):
            _ask_delete(name)
    with st.expander("Give it a new address"), st.form("channel address", border=False, clear_on_submit=True):
        _address_box()
        st.form_submit_button("Save", on_click=_change, args=(name,))
    log.draw(overview, CHANNEL + name)


def _new(name: str) -> None:
    with st.container(key="ft-narrow"):
        markup.heading("Add a channel", f"For alerts in {listing((one.name for one in SERVICES), 'or')}.")
        if not is_installed():
            markup.notice(NOT_INSTALLED, "warn")
        with st.form("channel"):
            st.text_input("Name, for forms to call it by", name, key="channel name", placeholder="safety")
            _address_box()
            st.form_submit_button("Add", type="primary", on_click=_add)


def _address_box() -> None:
    st.text_input("The address of its incoming webhook", key="channel url", type="password", autocomplete="off")
    st.caption(_SECRET)


def _warn_of_links(overview: Overview) -> None:
    if not overview.has_public_url:
        markup.notice("The links in alerts lead to localhost until FORMTALK_PUBLIC_URL is set.", "warn")


@st.dialog("Delete this channel?")
def _ask_delete(name: str) -> None:
    st.text("Its log goes with it, and whatever is still waiting is never sent.")
    if st.button("Delete it", type="primary"):
        with page.reporting():
            visit.use(Channels).remove(name)
            st.query_params.clear()
            page.flash("The channel is deleted.")
        st.rerun()


@page.reporting()
def _add() -> None:
    name = visit.use(Channels).add(st.session_state["channel name"], st.session_state["channel url"])
    st.session_state["channel url"] = ""
    st.query_params.from_dict({"channel": name})
    page.flash("Added. Send a test to see that it arrives.")


@page.reporting()
def _change(name: str) -> None:
    visit.use(Channels).change(name, st.session_state["channel url"])
    page.flash("Saved.")


@page.reporting()
def _send_test_mail() -> None:
    visit.use(Channels).send_test_mail(st.session_state["test mail to"])
