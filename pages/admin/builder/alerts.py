"""The widgets for a form's alerts and digests: who is told, when, and with which answers."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any, get_args
from zoneinfo import available_timezones

import streamlit as st

from formtalk.forms.alerts.recipients import CHANNEL, channel_of
from formtalk.forms.definition import Alert, Form, Weekday
from formtalk.forms.versions.reshaping import SetEntry
from formtalk.service.delivery.alerts.channels import Channels
from formtalk.text import listing, shortened
from pages.admin.builder.open_design import LINE, Bench, EntryKeys, Keys
from pages.admin.builder.rules import condition
from pages.widgets import markup, page, visit

_NOTE = "Tell people of saved records, by mail or in a chat channel: each at once, or all in a digest."
_HOW_OFTEN = {"": "At once, for each record", "daily": "In a daily digest", "weekly": "In a weekly digest"}
_WHO = "Who is told"
_LEAVES = "Whoever can read the mail or the channel sees these, without signing in."


def draw(keys: Keys) -> None:
    bench, form = keys.bench, keys.view.form
    markup.show("builder/part", title="Alerts", note=_NOTE)
    keys.faults("alerts")
    kept = [CHANNEL + name for name in visit.use(Channels).services()]
    warn_of_unreachable([address for one in form.alerts for address in one.to])
    for index, alert in enumerate(form.alerts):
        with st.container(border=True):
            _entry(keys, index, alert)
    serial = f"alerts new {len(form.alerts)}"
    with st.expander("Add an alert"), st.form(serial, border=False):
        LINE("Email addresses, with commas between", key=f"{serial} to", placeholder="safety@example.org")
        none = "Choose any" if kept else "Add one on the Webhooks page"
        st.multiselect("Channels", kept, key=f"{serial} channels", placeholder=none, disabled=not kept)
        st.selectbox("How often", list(_HOW_OFTEN), format_func=_HOW_OFTEN.__getitem__, key=f"{serial} digest")
        st.form_submit_button("Add the alert", on_click=_add, args=(bench, serial))


def warn_of_unreachable(addresses: Sequence[str]) -> None:
    names = dict.fromkeys(map(channel_of, addresses))
    if None in names and not visit.site().settings.smtp_host:
        markup.notice("Nobody is mailed until there is a mail server: set FORMTALK_SMTP_HOST.", "warn")
    kept = visit.use(Channels).services() if any(names) else {}
    if missing := [name for name in names if name and name not in kept]:
        markup.notice(f"There is no channel called {listing(missing, 'or')} yet. Add it on the Webhooks page.", "warn")


def pick_answers(bench: Bench, form: Form, key: str, index: int) -> None:
    chosen = list(getattr(form, key)[index].include)
    labels = {name: name for name in chosen} | {one.name: shortened(one.label) for one in form.fields}
    uses = list(labels.values())
    labels = {name: text if uses.count(text) == 1 else f"{text} ({name})" for name, text in labels.items()}
    store = partial(_change, bench, key, index, "include")
    more: dict[str, Any] = {
        "options": list(labels),
        "format_func": labels.__getitem__,
        "placeholder": "None: only a link",
    }
    bench.bound(st.multiselect, "Answers that it carries", f"{key} {index} include", chosen, store, **more)
    if chosen:
        st.caption(_LEAVES)


def _entry(keys: Keys, index: int, alert: Alert) -> None:
    bench, form = keys.bench, keys.view.form

    def widget(draw: Any, label: str, part: str, value: object, **more: Any) -> None:
        store = partial(_change, bench, "alerts", index, part)
        bench.bound(draw, label, f"alerts {index} {part}", value, store, **more)

    def set_how_often(digest: str) -> None:
        bench.do(SetEntry((), "alerts", index, _schedule(digest, alert)))

    widget(LINE, _WHO, "to", ", ".join(alert.to), help="Email addresses, and channels as channel:NAME.")
    condition.draw(EntryKeys(keys.view, (), key="alerts", index=index), "when", "Tell them only if")
    pick_answers(bench, form, "alerts", index)
    more: dict[str, Any] = {"options": list(_HOW_OFTEN), "format_func": _HOW_OFTEN.__getitem__}
    bench.bound(st.selectbox, "How often", f"alerts {index} digest", alert.digest or "", set_how_often, **more)
    if alert.digest:
        with st.container(horizontal=True):
            if alert.digest == "weekly":
                widget(st.selectbox, "On", "weekday", alert.weekday, options=get_args(Weekday), format_func=str.title)
            widget(st.selectbox, "At", "hour", alert.hour, options=range(24), format_func="{:02}:00".format)
        widget(st.selectbox, "Time zone", "timezone", alert.timezone, options=sorted({alert.timezone, *_zones()}))
    bench.button("Take out", SetEntry((), "alerts", index, None), key=f"alerts {index} {alert.to}", type="tertiary")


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


def _change(bench: Bench, key: str, index: int, part: str, given: Any) -> None:
    bench.do(SetEntry((), key, index, {part: given}))


@page.reporting()
def _add(bench: Bench, serial: str) -> None:
    typed = st.session_state
    to = ", ".join([typed[f"{serial} to"], *typed[f"{serial} channels"]])
    if not to.strip():
        page.flash("Give an email address, or choose a channel.", "bad")
        return
    bench.do(SetEntry((), "alerts", None, {"to": to, **_schedule(typed[f"{serial} digest"], None)}))
