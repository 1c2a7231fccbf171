"""The widgets for a form's alerts and digests: who is told, when, and with which answers."""

from collections.abc import Sequence
from functools import cache, partial
from typing import get_args
from zoneinfo import available_timezones

import streamlit as st

from formtalk.forms.alerts.recipients import CHANNEL, channel_of
from formtalk.forms.parts import Alert, Weekday
from formtalk.forms.versions.reshaping import SetEntry
from formtalk.service.delivery.alerts.channels import Channels
from formtalk.text import listing
from pages.admin.builder.open_design import LINE, Bench, EntryKeys, Keys, told_apart
from pages.admin.builder.rules import condition
from pages.widgets import markup, page, visit

_NOTE = "Tell people of saved records, by mail or in a chat channel: each at once, or all in a digest."
_HOW_OFTEN = {"": "At once, for each record", "daily": "In a daily digest", "weekly": "In a weekly digest"}
_LEAVES = "Whoever can read the mail or the channel sees these, without signing in."


def draw(keys: Keys) -> None:
    form = keys.view.form
    with keys.fold("Alerts and digests", "alerts", count=len(form.alerts)):
        st.caption(_NOTE)
        keys.faults("alerts")
        warn_of_unreachable([address for one in form.alerts for address in one.to])
        for index, alert in enumerate(form.alerts):
            with st.container(border=True):
                _entry(EntryKeys(keys.view, (), key="alerts", index=index), alert)
        kept, serial = [CHANNEL + name for name in visit.use(Channels).services()], f"alerts new {len(form.alerts)}"
        with st.expander("Add an alert"), st.form(serial, border=False):
            LINE("Email addresses, with commas between", key=f"{serial} to", placeholder="safety@example.org")
            none = "Choose any" if kept else "Add one on the Webhooks page"
            st.multiselect("Channels", kept, key=f"{serial} channels", placeholder=none, disabled=not kept)
            st.selectbox("How often", list(_HOW_OFTEN), format_func=_HOW_OFTEN.__getitem__, key=f"{serial} digest")
            st.form_submit_button("Add the alert", on_click=_add, args=(keys.bench, serial))


def warn_of_unreachable(addresses: Sequence[str]) -> None:
    names = dict.fromkeys(map(channel_of, addresses))
    if None in names and not visit.site().settings.smtp_host:
        markup.notice("Nobody is mailed until there is a mail server: set FORMTALK_SMTP_HOST.", "warn")
    kept = visit.use(Channels).services() if any(names) else {}
    if missing := [name for name in names if name and name not in kept]:
        markup.notice(f"There is no channel called {listing(missing, 'or')} yet. Add it on the Webhooks page.", "warn")


def pick_answers(keys: EntryKeys) -> None:
    chosen = list(keys.value("include"))
    labels = told_apart({name: name for name in chosen} | {one.name: one.label for one in keys.view.form.fields})
    more = {"options": list(labels), "format_func": labels.__getitem__, "placeholder": "None: only a link"}
    keys.widget(st.multiselect, "include", "Answers that it carries", chosen, partial(keys.setting, "include"), **more)
    if chosen:
        st.caption(_LEAVES)


def _entry(keys: EntryKeys, alert: Alert) -> None:
    def how_often(digest: str) -> SetEntry:
        return SetEntry((), "alerts", keys.index, _schedule(digest, alert))

    note = "Email addresses, and channels as channel:NAME."
    keys.widget(LINE, "to", "Who is told", ", ".join(alert.to), partial(keys.setting, "to"), help=note)
    condition.draw(keys, "when", "Tell them only if", keys.view.form.by_name)
    pick_answers(keys)
    more = {"options": list(_HOW_OFTEN), "format_func": _HOW_OFTEN.__getitem__}
    keys.widget(st.selectbox, "digest", "How often", alert.digest or "", how_often, **more)
    if alert.digest:
        with st.container(horizontal=True):
            if alert.digest == "weekly":
                keys.pick("weekday", "On", {day: day.title() for day in get_args(Weekday)})
            keys.pick("hour", "At", {hour: f"{hour:02}:00" for hour in range(24)})
        keys.pick("timezone", "Time zone", {zone: zone for zone in sorted(_zones())})
    keys.take_out("alert")


@cache
def _zones() -> set[str]:
    return available_timezones()


def _schedule(digest: str, before: Alert | None) -> dict[str, object]:
    """Keys that no longer apply go back to their defaults, and a new digest keeps the admin's own time."""
    unused = {"": ("hour", "weekday", "timezone"), "daily": ("weekday",)}.get(digest, ())
    keys: dict[str, object] = {key: Alert.model_fields[key].default for key in unused}
    if digest and not (before and before.digest) and (zone := visit.actor().timezone) in _zones():
        keys["timezone"] = zone
    return keys | {"digest": digest or None}


@page.reporting()
def _add(bench: Bench, serial: str) -> None:
    typed = st.session_state
    to = ", ".join([typed[f"{serial} to"], *typed[f"{serial} channels"]])
    if not to.strip():
        page.flash("Give an email address, or choose a channel.", "bad")
        return
    bench.do(SetEntry((), "alerts", None, {"to": to, **_schedule(typed[f"{serial} digest"], None)}))
