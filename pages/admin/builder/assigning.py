"""The widgets for the rules that give a new record to a reviewer."""

from functools import partial

import streamlit as st

from formtalk.forms.versions.reshaping import SetEntry
from formtalk.service.following.assigning import Assigning
from pages.admin.builder.open_design import LINE, Bench, Keys
from pages.widgets import markup, page, visit

_NOTE = "Who is given a new record, and when it is due. The first rule that holds decides."
_NOBODY = "(nobody)"
_TO = "Assign it to"
_TEXTS = {"due_days": ("Due after this many days", "3"), "when": ("Only if this holds", 'severity == "High"')}


def draw(keys: Keys) -> None:
    bench, form = keys.bench, keys.view.form
    names = [_NOBODY, *visit.use(Assigning).candidates(form.id)]
    markup.show("builder/part", title="Assigning", note=_NOTE)
    keys.faults("assign")
    for index, rule in enumerate(form.assign):
        to, store = rule.to or _NOBODY, partial(_change, bench, index)
        options = list(dict.fromkeys([*names, to]))
        bench.bound(st.selectbox, _TO, f"assign {index} to", to, partial(store, "to"), options=options)
        if to.lower() not in names:
            markup.notice(f"{to} can't review this form, so these records will go to nobody.", "warn")
        for part, (label, example) in _TEXTS.items():
            text = "" if getattr(rule, part) is None else str(getattr(rule, part))
            bench.bound(LINE, label, f"assign {index} {part}", text, partial(store, part), placeholder=example)
        bench.button("Take out", SetEntry((), "assign", index, None), key=f"assign {index} {rule}", type="tertiary")
    serial = f"assign new {len(form.assign)}"
    with st.expander("Add a rule that assigns"), st.form(serial, border=False):
        st.selectbox(_TO, names, key=f"{serial} to")
        for part, (label, example) in _TEXTS.items():
            LINE(label, key=f"{serial} {part}", placeholder=example)
        st.form_submit_button("Add the rule", on_click=_add, args=(bench, serial))


def _given(text: str) -> str | None:
    return None if text.strip() in ("", _NOBODY) else text.strip()


def _change(bench: Bench, index: int, part: str, text: str) -> None:
    bench.do(SetEntry((), "assign", index, {part: _given(text)}))


@page.reporting()
def _add(bench: Bench, serial: str) -> None:
    parts = {part: _given(st.session_state[f"{serial} {part}"]) for part in ("to", *_TEXTS)}
    bench.do(SetEntry((), "assign", None, parts))
