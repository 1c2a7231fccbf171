"""The widgets for the form that the receipt offers next."""

import streamlit as st

from formtalk.forms.versions.reshaping import SetEntry
from formtalk.service.building.publishing import Publishing
from pages.admin.builder.open_design import Bench, EntryKeys, Keys, told_apart
from pages.admin.builder.rules import condition
from pages.widgets import markup, page, visit

_NOTE = "The receipt offers the first of these that applies. Answers to questions of the same name carry over."


def draw(keys: Keys) -> None:
    form, catalog = keys.view.form, visit.use(Publishing).catalog()
    titles = told_apart({one.id: one.title for one in (*catalog.forms.values(), form)})
    with keys.fold("A form to fill in next", "next", count=len(form.next)):
        st.caption(_NOTE)
        keys.faults("next")
        for index, step in enumerate(form.next):
            entry = EntryKeys(keys.view, (), key="next", index=index)
            with st.container(border=True):
                entry.pick("form", "Offer this form", titles)
                if step.form not in titles or step.form in catalog.closed:
                    markup.notice("That form is closed or not published, so it is not offered.", "warn")
                condition.draw(entry, "when", "Offer it only if")
                entry.order("step")
        key = f"{keys.view.design.id} next new {len(form.next)}"
        st.selectbox(
            "Add another form" if form.next else "Add a form",
            list(titles),
            None,
            titles.__getitem__,
            key=key,
            placeholder="Pick a form",
            on_change=_add,
            args=(keys.bench, key),
        )


@page.reporting()
def _add(bench: Bench, key: str) -> None:
    if form_id := st.session_state[key]:
        bench.do(SetEntry((), "next", None, {"form": form_id}))
