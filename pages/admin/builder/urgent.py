"""The widgets for what is urgent on a form: its own entries, and the reply that every form has."""

from functools import partial

import streamlit as st

from formtalk.dialogue.urgent.notices import built_in_reply
from formtalk.forms.definition import Form, Urgent
from formtalk.forms.versions.reshaping import SetEntry, SetKeys
from pages.admin.builder import alerts
from pages.admin.builder.open_design import LINE, Bench, Keys
from pages.widgets import markup, page

_NOTE = "Shown at once, and kept in view, when a phrase is said or a rule comes to hold. It will miss things."
_PLAIN_WORDS = "Also for plain words of self-harm or of a medical emergency"
_PARTS = {
    "say": ("What to say", "Leave the building now."),
    "phrases": ("Phrases, with commas between", "smell gas, gas leak"),
    "when": ("Or when this holds", "pain >= 8"),
    "to": ("Who is told at once", "duty@example.org, channel:duty"),
}


def draw(keys: Keys) -> None:
    bench, form = keys.bench, keys.view.form
    markup.show("builder/part", title="Urgent", note=_NOTE)
    keys.faults("urgent")
    alerts.warn_of_unreachable([address for one in form.urgent for address in one.to])
    for index, entry in enumerate(form.urgent):
        _entry(bench, index, entry, form)
    serial = f"urgent new {len(form.urgent)}"
    with st.expander("Add something urgent"), st.form(serial, border=False):
        for part, (label, example) in _PARTS.items():
            LINE(label, key=f"{serial} {part}", placeholder=example)
        st.checkbox(_PLAIN_WORDS, key=f"{serial} plain_words")
        st.form_submit_button("Add it", on_click=_add, args=(bench, serial))
    label = "Reply to plain words of self-harm or of a medical emergency"
    keys.widget(st.checkbox, "urgent_reply", label, bool(form.urgent_reply), _replying)
    if form.urgent_reply:
        own = form.urgent_reply if isinstance(form.urgent_reply, str) else ""
        area = partial(st.text_area, placeholder=built_in_reply("en"))
        keys.widget(
            area, "urgent_reply words", "That reply, in your own words", own, lambda text: _replying(text.strip())
        )


def _replying(how: bool | str) -> SetKeys:
    return SetKeys((), {"urgent_reply": how})


def _entry(bench: Bench, index: int, entry: Urgent, form: Form) -> None:
    values = {
        "say": entry.say,
        "phrases": ", ".join(entry.phrases),
        "when": entry.when or "",
        "to": ", ".join(entry.to),
    }
    for part, (label, _) in _PARTS.items():
        draw = st.text_area if part == "say" else LINE
        bench.bound(draw, label, f"urgent {index} {part}", values[part], partial(_change, bench, index, part))
    if entry.to:
        alerts.pick_answers(bench, form, "urgent", index)
    store = partial(_change, bench, index, "plain_words")
    bench.bound(st.checkbox, _PLAIN_WORDS, f"urgent {index} plain_words", entry.plain_words, store)
    bench.button("Take out", SetEntry((), "urgent", index, None), key=f"urgent {index} {entry.say}", type="tertiary")


def _change(bench: Bench, index: int, part: str, given: str | bool) -> None:
    bench.do(SetEntry((), "urgent", index, {part: given or None if part == "when" else given}))


@page.reporting()
def _add(bench: Bench, serial: str) -> None:
    given = {part: st.session_state[f"{serial} {part}"] for part in (*_PARTS, "plain_words")}
    bench.do(SetEntry((), "urgent", None, {part: one for part, one in given.items() if one or part == "say"}))
