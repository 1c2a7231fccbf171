"""The webhooks: a list, a new one, or one to change. Under each is what has been sent."""

import streamlit as st

from formtalk.errors import NotFound
from formtalk.service.delivery.webhooks import Overview, Webhooks
from formtalk.store.delivery.webhooks import EVENT_WORDS, Webhook
from pages.admin.webhooks import alerts, log
from pages.widgets import markup, page, visit

_EVERY_FORM = ""


def draw() -> None:
    overview = visit.use(Webhooks).overview()
    if not st.query_params.keys() & {"webhook", "new", "alerts", "channel"}:
        _list(overview)
        return
    st.button("All webhooks", type="tertiary", icon=":material/arrow_back:", on_click=st.query_params.clear)
    if "new" in st.query_params:
        with st.container(key="ft-narrow"):
            markup.heading("Add a webhook", "It will be sent the answers of each record, signed.")
            _settings(None, overview)
    elif "alerts" in st.query_params:
        alerts.by_mail(overview)
    elif "channel" in st.query_params:
        alerts.channel(st.query_params["channel"], overview)
    elif webhook := {str(one.id): one for one in overview.webhooks.values()}.get(st.query_params["webhook"]):
        _one(webhook, overview)
    else:
        raise NotFound("There is no such webhook.")


def _list(overview: Overview) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.heading(
            "Webhooks",
            "Tell other systems, and people by email or in a chat channel, when a record is saved or changes.",
        )
        st.button("Add a channel", on_click=st.query_params.from_dict, args=({"channel": ""},))
        st.button("Add a webhook", type="primary", on_click=st.query_params.from_dict, args=({"new": "1"},))
    markup.clickable("webhooks/webhooks", "webhooks", _open, overview=overview, event_words=EVENT_WORDS)
    log.draw(overview)


def _one(webhook: Webhook, overview: Overview) -> None:
    markup.heading(webhook.host, f"Added {visit.when(webhook.created_at)}.")
    if webhook.paused:
        markup.notice("Paused. Its deliveries wait until you resume it.", "warn")
    if webhook.url.startswith("http:"):
        markup.notice("This address is not https, so answers travel to it unencrypted.", "warn")
    left, right = st.columns(2)
    with left:
        _settings(webhook, overview)
    with right:
        with st.container(border=True):
            markup.show("webhooks/secret")
            if st.toggle("Show the secret", key=f"webhook {webhook.id} secret"):
                st.code(webhook.secret, language=None, wrap_lines=True)
        _actions(webhook)
    log.draw(overview, webhook.id)


def _settings(webhook: Webhook | None, overview: Overview) -> None:
    key = f"webhook {webhook.id if webhook else 'new'}"
    form_id = (webhook and webhook.form_id) or _EVERY_FORM
    titles = {_EVERY_FORM: "Every form"} | overview.titles
    titles.setdefault(form_id, form_id)
    with st.form(key):
        example = "https://example.org/hooks/formtalk"
        st.text_input("Address", webhook.url if webhook else "", key=f"{key} url", placeholder=example)
        st.selectbox("Form", list(titles), list(titles).index(form_id), titles.__getitem__, key=f"{key} form")
        with st.container(horizontal=True):
            for event, words in EVENT_WORDS.items():
                st.checkbox(words, not webhook or event in webhook.events, key=f"{key} {event}")
        st.form_submit_button("Save" if webhook else "Add", type="primary", on_click=_save, args=(key, webhook))


def _actions(webhook: Webhook) -> None:
    webhooks = visit.use(Webhooks)
    send_test, pause = page.reporting()(webhooks.send_test), page.reporting()(webhooks.set_paused)
    with st.container(horizontal=True):
        st.button("Send a test", on_click=send_test, args=(webhook.id,), disabled=webhook.paused)
        st.button("Resume" if webhook.paused else "Pause", on_click=pause, args=(webhook.id, not webhook.paused))
        if st.button("New secret"):
            _ask_new_secret(webhook.id)
        if st.button("Delete"):
            _ask_delete(webhook.id)


@st.dialog("Replace the secret?")
def _ask_new_secret(webhook_id: int) -> None:
    st.text("The old one stops at once. What the receiver refuses before it has the new one is tried again.")
    if st.button("Replace it", type="primary"):
        with page.reporting():
            visit.use(Webhooks).replace_secret(webhook_id)
            page.flash("The webhook has a new secret.")
        st.rerun()


@st.dialog("Delete this webhook?")
def _ask_delete(webhook_id: int) -> None:
    st.text("Its log goes with it, and whatever is still waiting is never sent.")
    if st.button("Delete it", type="primary"):
        with page.reporting():
            visit.use(Webhooks).remove(webhook_id)
            st.query_params.clear()
            page.flash("The webhook is deleted.")
        st.rerun()


def _open(click: markup.Click) -> None:
    st.query_params.from_dict({key: click[key] for key in ("webhook", "channel") if key in click} or {"alerts": "1"})


@page.reporting()
def _save(key: str, webhook: Webhook | None) -> None:
    typed = st.session_state
    url, form_id = typed[f"{key} url"], typed[f"{key} form"] or None
    events = [event for event in EVENT_WORDS if typed[f"{key} {event}"]]
    if webhook:
        visit.use(Webhooks).change(webhook.id, url, form_id, events)
        page.flash("Saved.")
    else:
        st.query_params.from_dict({"webhook": str(visit.use(Webhooks).add(url, form_id, events).id)})
        page.flash("Added. Give the receiver the signing secret, then send a test.")


page.run(draw)
