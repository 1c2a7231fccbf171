"""The picker for any rule that holds or does not. A rule that it cannot show is left whole, to be edited as text."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import streamlit as st

from formtalk.drawing import inputs
from formtalk.forms.definition import Field
from formtalk.forms.rules.conditions import (
    Answer,
    Clause,
    Condition,
    Operand,
    Test,
    Today,
    counterparts,
    family_of,
    read_condition,
    tests_for,
)
from formtalk.forms.versions.reshaping import Edit, fields_in_reach
from formtalk.service.building.publishing import Publishing
from pages.admin.builder.open_design import LINE, Keys, labels_of, told_apart
from pages.widgets import markup, visit

_JOINERS = {"and": "all of these hold", "or": "any of these holds"}
_TYPE_IT, _AS_A_RULE = "Type it as a rule", "As a rule"
UNFINISHED = "Give the condition a value first."
_FIXED = "A value that I give"


def draw(keys: Keys, key: str, lead: str, fields: Mapping[str, Field] | None = None, *, needed: bool = False) -> None:
    """`lead` starts the sentence, as "Ask only if" does. A rule that is `needed` keeps its last clause."""
    fields = fields_in_reach(keys.view.form, keys.trail) if fields is None else fields
    condition, name = read_condition(keys.value(key), fields), f"{keys.view.design.id} {keys.name} {key}"
    with st.container(gap="xsmall"):
        if condition is None:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.text(f"{lead} this rule holds. The picker can't show it.", width="stretch")
                if not needed:
                    keys.bench.button("Take out", keys.setting(key, None), key=f"{name} whole", type="tertiary")
        else:
            _clauses(keys, key, lead, condition, fields, needed)
            label = "Add another condition" if condition.clauses else lead

            def with_one_more(clause: Clause) -> Edit:
                return keys.setting(key, replace(condition, clauses=(*condition.clauses, clause)).source)

            _adder(keys, f"{name} {condition.source} new", label, fields, with_one_more)
        if condition is None or st.toggle(_TYPE_IT, key=f"typed {name}"):
            keys.text(key, _AS_A_RULE)
        else:
            keys.faults(key)


def first(keys: Keys, name: str, lead: str, fields: Mapping[str, Field]) -> str | None:
    """The rule of an entry that is still to be added, picked or typed. Empty if not begun, and None if half picked."""
    place = st.container()
    typed = st.toggle(_TYPE_IT, key=f"typed {name}")
    with place:
        if typed:
            return LINE(lead, key=f"{name} rule").strip()
        is_begun, clause = _picked(keys, f"{name} picked", lead, fields)
        return clause.source if clause else None if is_begun else ""


def _clauses(keys: Keys, key: str, lead: str, condition: Condition, fields: Mapping[str, Field], needed: bool) -> None:
    is_alone = len(condition.clauses) == 1
    if len(condition.clauses) > 1:
        more = {"options": list(_JOINERS), "format_func": _JOINERS.__getitem__, "horizontal": True}
        keys.widget(
            st.radio,
            f"{key} joiner",
            lead,
            condition.joiner,
            lambda joiner: keys.setting(key, replace(condition, joiner=joiner).source),
            **more,
        )
    for number, clause in enumerate(condition.clauses):
        rest = replace(condition, clauses=(*condition.clauses[:number], *condition.clauses[number + 1 :]))
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
            st.text(f"{lead} {clause.in_words(fields)}" if is_alone else clause.in_words(fields), width="stretch")
            if not (needed and is_alone):
                name = f"{keys.name} {key} clause {number} {clause.source}"
                keys.bench.button("Take out", keys.setting(key, rest.source), key=name, type="tertiary")


def _adder(keys: Keys, key: str, label: str, fields: Mapping[str, Field], edit: Callable[[Clause], Edit]) -> None:
    is_begun, clause = _picked(keys, key, label, fields)
    if not is_begun:
        return
    st.caption("This is not part of the form until you add it.")
    if st.button("Add the condition", type="primary", key=f"{key} add"):
        if clause is None:
            markup.notice(UNFINISHED, "bad")
            return
        keys.bench.do_now(edit(clause))


def _picked(keys: Keys, key: str, label: str, fields: Mapping[str, Field]) -> tuple[bool, Clause | None]:
    """Whether a question is picked, and the clause once it is whole."""
    labels = labels_of(fields)
    hint = "Pick a question" if fields else "There is no other question yet"
    name = st.selectbox(label, list(labels), None, labels.__getitem__, key=key, placeholder=hint, disabled=not fields)
    if name is None:
        return False, None
    tests, key = tests_for(fields[name]), f"{key} {name} {fields[name].type}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        test = st.selectbox("Test", list(tests), format_func=tests.__getitem__, key=f"{key} test")
        if test in ("answered", "blank"):
            return True, Clause(name, test)
        value = _counterpart(name, test, fields, key) or _fixed(keys, fields[name], test, key)
    return True, None if value is None else Clause(name, test, value)


def _counterpart(name: str, test: Test, fields: Mapping[str, Field], key: str) -> Answer | Today | None:
    """Two choices, or two yeses, are seldom compared, so that is left to a typed rule."""
    if family_of(fields[name]) in ("choice", "boolean") or not (others := counterparts(name, test, fields)):
        return None
    labels = labels_of(fields)
    words = {_FIXED: None} | {"Today" if isinstance(one, Today) else f"“{labels[one.name]}”": one for one in others}
    return words[st.selectbox("Compared with", list(words), key=f"{key} with")]


def _fixed(keys: Keys, field: Field, test: Test, key: str) -> Operand:
    if test in ("in", "not in"):
        labels = told_apart(field.choice_labels)
        return tuple(st.multiselect("Values", list(labels), None, labels.__getitem__, key=f"{key} values")) or None
    plain = Field(name="value", label="Value", type="choice" if field.choices else field.type, choices=field.choices)
    given = inputs.value_input(plain, None, f"{key} value", visit.use(Publishing).context_for(keys.view.form))
    if isinstance(given, str) and family_of(plain) == "number":
        return int(number) if (number := float(given)).is_integer() else number
    return None if isinstance(given, list | dict) else given
