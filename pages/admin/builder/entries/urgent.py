"""The widgets for what is urgent on a form: its own entries, and the reply that every form has."""

from functools import partial

import streamlit as st

from formtalk.dialogue.urgent.notices import built_in_reply
from formtalk.forms.parts import Urgent
from formtalk.forms.versions.reshaping import SetEntry, fields_in_reach
from pages.admin.builder.entries import alerts
from pages.admin.builder.open_design import LINE, EntryKeys, Keys
from pages.admin.builder.rules import condition
from pages.widgets import markup

_NOTE = "Shown at once, and kept in view, when a phrase is said or a rule comes to hold. It will miss things."
_SAY, _PHRASES, _WHEN, _TO = "What to say", "Phrases, with commas between", "Or show it if", "Who is told at once"
_PLAIN_WORDS = "Also for plain words of self-harm or of a medical emergency"


def draw(keys: Keys) -> None:
    form = keys.view.form
    with keys.fold("Urgent answers", "urgent", "urgent_reply", count=len(form.urgent)):
        st.caption(_NOTE)
        keys.faults("urgent")
        alerts.warn_of_unreachable([address for one in form.urgent for address in one.to])
        for index, entry in enumerate(form.urgent):
            with st.container(border=True):
                _entry(EntryKeys(keys.view, (), key="urgent", index=index), entry)
        name = f"{keys.view.design.id} urgent new {len(form.urgent)}"
        with st.expander("Add something urgent", key=name):
            _adder(keys, name)
        _reply(keys)


def _entry(keys: EntryKeys, entry: Urgent) -> None:
    keys.text("say", _SAY, long=True)
    keys.words("phrases", _PHRASES)
    condition.draw(keys, "when", _WHEN)
    keys.tick("plain_words", _PLAIN_WORDS)
    keys.widget(LINE, "to", _TO, ", ".join(entry.to), partial(keys.setting, "to"))
    if entry.to:
        alerts.pick_answers(keys)
    keys.take_out("notice")


def _adder(keys: Keys, name: str) -> None:
    given = {
        "say": LINE(_SAY, key=f"{name} say", placeholder="Leave the building now.").strip(),
        "phrases": LINE(_PHRASES, key=f"{name} phrases", placeholder="smell gas, gas leak"),
        "when": condition.first(keys, name, _WHEN, fields_in_reach(keys.view.form, ())),
        "plain_words": st.checkbox(_PLAIN_WORDS, key=f"{name} plain_words"),
        "to": LINE(_TO, key=f"{name} to", placeholder="duty@example.org, channel:duty"),
    }
    if st.button("Add it", type="primary"):
        if not given["say"] or given["when"] is None:
            markup.notice(condition.UNFINISHED if given["say"] else "Write what to say first.", "bad")
            return
        keys.bench.do_now(SetEntry((), "urgent", None, {part: one for part, one in given.items() if one}))


def _reply(keys: Keys) -> None:
    reply = keys.view.form.urgent_reply
    keys.tick("urgent_reply", "Reply to plain words of self-harm or of a medical emergency")
    if reply:
        keys.widget(
            partial(st.text_area, placeholder=built_in_reply("en")),
            "urgent_reply words",
            "That reply, in your own words",
            reply if isinstance(reply, str) else "",
            lambda typed: keys.setting("urgent_reply", typed.strip()),
        )
