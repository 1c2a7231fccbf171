"""The picker for a field's `when`. A rule that it cannot show is left whole, to be edited as text."""

from collections import Counter
from dataclasses import replace
from typing import Any

import streamlit as st

from formtalk.forms.definition import Field
from formtalk.forms.rules.conditions import Clause, Condition, Operand, read_condition, tests_for
from formtalk.forms.values import type_of
from formtalk.forms.versions.reshaping import SetKeys, fields_in_reach
from formtalk.service.building.publishing import Publishing
from formtalk.text import shortened
from pages.admin.builder.open_design import Keys
from pages.widgets import inputs, markup, page, visit

_JOINERS = {"and": "all of these hold", "or": "any of these holds"}


def draw(keys: Keys, field: Field) -> None:
    fields = fields_in_reach(keys.view.form, keys.trail)
    if (condition := read_condition(field.when, fields)) is None:
        st.caption("This rule says more than the picker can show.")
    else:
        _clauses(keys, condition, fields)
        if fields:
            _adder(keys, condition, fields)
    keys.text("when", "As a rule", placeholder="Always asked")


def _setting(keys: Keys, condition: Condition) -> SetKeys:
    return SetKeys(keys.trail, {"when": condition.source})


def _clauses(keys: Keys, condition: Condition, fields: dict[str, Field]) -> None:
    if len(condition.clauses) > 1:

        def edit(joiner: Any) -> SetKeys:
            return _setting(keys, replace(condition, joiner=joiner))

        more = {"options": list(_JOINERS), "format_func": _JOINERS.__getitem__, "horizontal": True}
        keys.widget(st.radio, "joiner", "Ask only if", condition.joiner, edit, **more)
    for number, clause in enumerate(condition.clauses):
        rest = replace(condition, clauses=(*condition.clauses[:number], *condition.clauses[number + 1 :]))
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
            st.text(f"{'Only if ' if len(condition.clauses) == 1 else ''}{clause.in_words(fields[clause.name])}")
            key = f"{keys.trail} clause {number} {clause.source}"
            keys.bench.button("Take out", _setting(keys, rest), key=key, type="tertiary")


def _adder(keys: Keys, condition: Condition, fields: dict[str, Field]) -> None:
    key = f"{keys.view.design.id} {keys.trail} {condition.source} new"
    label = "Add another condition" if condition.clauses else "Ask only if"
    labels = {name: shortened(other.label) for name, other in fields.items()}
    uses = Counter(labels.values())
    names = {name: text if uses[text] == 1 else f"{text} ({name})" for name, text in labels.items()}
    name = st.selectbox(label, list(names), None, names.__getitem__, key=key, placeholder="Pick a question")
    if name is None:
        return
    tests = tests_for(fields[name])
    with st.container(horizontal=True, vertical_alignment="bottom"):
        test = st.selectbox("Test", list(tests), format_func=tests.__getitem__, key=f"{key} {name} test")
        needs_value = test not in ("answered", "blank")
        value = _operand(keys, fields[name], f"{key} {name} value") if needs_value else None
    st.caption("This is not part of the form until you add it.")
    if st.button("Add the condition", type="primary"):
        if needs_value and value is None:
            markup.notice("Give a value first.", "bad")
            return
        with page.reporting():
            keys.bench.do(_setting(keys, replace(condition, clauses=(*condition.clauses, Clause(name, test, value)))))
        st.rerun()


def _operand(keys: Keys, field: Field, key: str) -> Operand:
    plain = Field(name="value", label="Value", type="choice" if field.choices else field.type, choices=field.choices)
    given = inputs.value_input(plain, None, key, visit.use(Publishing).context_for(keys.view.form))
    if isinstance(given, str) and type_of(plain).family == "number":
        return int(number) if (number := float(given)).is_integer() else number
    return None if isinstance(given, list | dict) else given
