"""The widgets for a form's checks and warnings across fields."""

import streamlit as st

from formtalk.forms.versions.reshaping import SetEntry, fields_in_reach
from pages.admin.builder.open_design import LINE, EntryKeys, Keys, some_of
from pages.admin.builder.rules import condition
from pages.widgets import markup

_KINDS = {
    "checks": ("Checks", "check", "Rules across questions. The form can't be saved while one fails."),
    "warn": ("Warnings", "warning", "As checks, but the person may save anyway."),
}
_LEAD, _MESSAGE = "The answers are fine if", "What to say if they are not"


def draw(keys: Keys, key: str) -> None:
    (title, noun, note), form = _KINDS[key], keys.view.form
    count = len(getattr(form, key))
    with keys.fold(title, key, count=count):
        st.caption(note)
        keys.faults(key)
        for index in some_of(range(count), f"{key} page"):
            entry = EntryKeys(keys.view, (), key=key, index=index)
            with st.container(border=True):
                condition.draw(entry, "rule", _LEAD, needed=True)
                entry.text("message", _MESSAGE)
                entry.take_out(noun)
        with st.expander(f"Add a {noun}", key=f"{key} new {count}"):
            _adder(keys, key, noun, f"{keys.view.design.id} {key} new {count}")


def _adder(keys: Keys, key: str, noun: str, name: str) -> None:
    rule = condition.first(keys, name, _LEAD, fields_in_reach(keys.view.form, ()))
    message = LINE(_MESSAGE, key=f"{name} message").strip()
    if st.button(f"Add the {noun}", type="primary"):
        if not (rule and message):
            markup.notice("Write what to say first." if rule else "Say when the answers are fine first.", "bad")
            return
        keys.bench.do_now(SetEntry((), key, None, {"rule": rule, "message": message}))
