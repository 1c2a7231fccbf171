"""The widgets for the rules that give a new record to a reviewer."""

import streamlit as st

from formtalk.forms.versions.reshaping import SetEntry
from formtalk.service.following.assigning import Assigning
from pages.admin.builder.open_design import LINE, EntryKeys, Keys
from pages.admin.builder.rules import condition
from pages.widgets import markup, visit

_NOTE = "Who is given a new record, and when it is due. The first rule that holds decides."
_TO, _DUE, _WHEN = "Assign it to", "Due after this many days", "Use this rule only if"


def draw(keys: Keys) -> None:
    form = keys.view.form
    names = {"": "(nobody)"} | {name: name for name in visit.use(Assigning).candidates(form.id)}
    with keys.fold("Assigning", "assign", count=len(form.assign)):
        st.caption(_NOTE)
        keys.faults("assign")
        for index, rule in enumerate(form.assign):
            entry = EntryKeys(keys.view, (), key="assign", index=index)
            with st.container(border=True):
                entry.pick("to", _TO, names)
                if (rule.to or "").lower() not in names:
                    markup.notice(f"{rule.to} can't review this form, so these records will go to nobody.", "warn")
                entry.text("due_days", _DUE, placeholder="3")
                condition.draw(entry, "when", _WHEN, form.by_name)
                entry.order("rule")
        name = f"{keys.view.design.id} assign new {len(form.assign)}"
        with st.expander("Add a rule that assigns", key=name):
            _adder(keys, name, names)


def _adder(keys: Keys, name: str, names: dict[str, str]) -> None:
    given = {
        "to": st.selectbox(_TO, list(names), format_func=names.__getitem__, key=f"{name} to"),
        "due_days": LINE(_DUE, key=f"{name} due", placeholder="3").strip(),
        "when": condition.first(keys, name, _WHEN, keys.view.form.by_name),
    }
    if st.button("Add the rule", type="primary"):
        if given["when"] is None:
            markup.notice(condition.UNFINISHED, "bad")
            return
        keys.bench.do_now(SetEntry((), "assign", None, {part: one for part, one in given.items() if one}))
