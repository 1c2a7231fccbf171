"""The widgets for asking a field on one card with its neighbours."""

import streamlit as st

from formtalk.forms.definition import Field
from formtalk.forms.runs import answer_for_all, runs, scale_of
from formtalk.forms.versions.reshaping import SetKeys, part_at
from formtalk.text import listing
from pages.admin.builder.open_design import Keys


def draw(keys: Keys, field: Field) -> None:
    run = runs(part_at(keys.view.form, keys.trail[:-1]) or keys.view.form).get(field.name)
    others = listing((one.label for one in run.fields if one is not field), most=3) if run else ""
    st.text(f"It is asked with {others}." if run else "Three questions in a row with the same choices make a grid.")
    keys.text("group", "Ask it with its neighbours of this group", placeholder="address")
    if not ((scale_of(field) and field.type != "rating") or field.answer_all):
        return
    answers = {"yes": "Yes", "no": "No"} if field.type == "boolean" else field.choice_labels
    value = answer_for_all(field)
    now = ("yes" if value else "no") if isinstance(value, bool) else str(value or field.answer_all or "")
    options = {"": "Nothing: each row needs its own tap", **answers}
    options.setdefault(now, now)
    more = {"options": list(options), "format_func": options.__getitem__}
    label = "One tap may answer the whole grid with"
    keys.widget(st.selectbox, "answer_all", label, now, lambda one: SetKeys(keys.trail, {"answer_all": one}), **more)
