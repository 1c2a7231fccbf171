"""What a choice has besides its words: when it is on offer, and what else it is or was called."""

from collections.abc import Sequence

import streamlit as st

from formtalk.forms.definition import Field
from formtalk.forms.parts import Choice
from formtalk.forms.versions.reshaping import SetChoiceKeys, fields_in_reach
from pages.admin.builder.open_design import ChoiceKeys, Keys, some_of, told_apart
from pages.admin.builder.rules import condition
from pages.widgets import markup

_LEAD = "Offer them only if"


def draw_conditions(keys: Keys, field: Field) -> None:
    """Choices with the same rule are shown together, as the towns of one county would be."""
    sets: dict[str, list[Choice]] = {}
    for choice in field.choices:
        if choice.when:
            sets.setdefault(choice.when, []).append(choice)
    free = [one for one in field.choices if not one.when]
    if not sets:
        st.caption("Offer some choices only after certain answers, such as the rooms of the building that was picked.")
    for number, choices in some_of(list(enumerate(sets.values())), f"{keys.name} sets"):
        with st.container(border=True):
            _one_set(ChoiceKeys(keys.view, keys.trail, choices=choices, slot=f"set {number}"), field)
    if free:
        _adder(keys, free)


def draw_words(keys: Keys, field: Field, key: str, label: str) -> None:
    """A box for each choice. `label` has a place for the choice's own."""
    labels = told_apart(field.choice_labels)
    for choice in some_of(list({one.value: one for one in field.choices}.values()), f"{keys.name} {key} page"):
        one = ChoiceKeys(keys.view, keys.trail, choices=[choice], slot=f"called {choice.value}")
        one.words(key, markup.literal(label.format(labels[choice.value])))


def _one_set(keys: ChoiceKeys, field: Field) -> None:
    rule, had = keys.value("when"), list(dict.fromkeys(one.value for one in keys.choices))
    labels = told_apart({one.value: one.label for one in field.choices if one.when in (None, rule)})

    def edit(values: list[str]) -> SetChoiceKeys:
        return SetChoiceKeys(keys.trail, {one: {"when": rule if one in values else None} for one in (*had, *values)})

    keys.widget(st.multiselect, "members", "These choices", had, edit, options=list(labels), format_func=labels.get)
    condition.draw(keys, "when", _LEAD)


def _adder(keys: Keys, free: Sequence[Choice]) -> None:
    labels = told_apart({one.value: one.label for one in free})
    name = f"{keys.view.design.id} {keys.name} {len(free)} new set"
    hint = "Pick some of those that are always offered"
    values = st.multiselect("Choices to limit", list(labels), None, labels.__getitem__, key=name, placeholder=hint)
    if not values:
        return
    rule = condition.first(keys, name, _LEAD, fields_in_reach(keys.view.form, keys.trail))
    if st.button("Limit these choices", type="primary"):
        if not rule:
            markup.notice("Say when they are offered first.", "bad")
            return
        keys.bench.do_now(SetChoiceKeys(keys.trail, {value: {"when": rule} for value in values}))
