"""The picker for a field's `compute`."""

import streamlit as st

from formtalk.forms.definition import Field
from formtalk.forms.rules.calculations import Calculation, calculations_for
from formtalk.forms.versions.reshaping import fields_in_reach
from pages.admin.builder.open_design import Keys, told_apart


def draw(keys: Keys, field: Field) -> None:
    fields = fields_in_reach(keys.view.form, keys.trail)
    if offered := {one.words: one for one in calculations_for(field, fields)}:
        key = f"{keys.view.design.id} {keys.name} {field.compute} calculation"
        if words := st.selectbox("Work it out as", offered, None, key=key, placeholder="Pick a calculation"):
            _inputs(keys, offered[words], fields, f"{key} {words}")
    keys.text("compute", "Work it out instead of asking", placeholder="sum(items.amount)")
    if field.compute or field.hidden:
        keys.tick("hidden", "Hide the result from the person")


def _inputs(keys: Keys, calculation: Calculation, fields: dict[str, Field], key: str) -> None:
    labels, hint = told_apart(calculation.candidates(fields)), "Pick a question"
    if calculation.of_many:
        paths = st.multiselect(
            calculation.inputs[0], list(labels), None, labels.__getitem__, key=f"{key} of", placeholder=hint
        )
    else:
        picked = [
            st.selectbox(label, list(labels), None, labels.__getitem__, key=f"{key} {label}", placeholder=hint)
            for label in calculation.inputs
        ]
        paths = list(filter(None, picked))
    if len(paths) >= len(calculation.inputs):
        keys.bench.button("Use this calculation", keys.setting("compute", calculation.source(paths)), type="primary")
