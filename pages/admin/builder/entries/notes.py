"""The widgets for notes: those on the way to a field, and those after the last field of a form or a list."""

from functools import partial

import streamlit as st

from formtalk.forms.parts import Note
from formtalk.forms.versions.reshaping import SetEntry, Trail, fields_in_reach, part_at
from formtalk.service.building.designing import DesignView
from pages.admin.builder.open_design import Bench, EntryKeys, bench_for, labels_of
from pages.admin.builder.rules import condition
from pages.widgets import page


def notes_at(view: DesignView, owner: Trail, before: str | None) -> dict[int, Note]:
    """By their places. One whose field is gone counts as being at the end, so that it can be mended."""
    holder = part_at(view.form, owner) or view.form
    places = enumerate(holder.notes)
    return {index: one for index, one in places if (one.before if one.before in holder.by_name else None) == before}


def draw(view: DesignView, owner: Trail, before: str | None, label: str) -> None:
    holder, notes = part_at(view.form, owner) or view.form, notes_at(view, owner, before)
    places = {name: f"Before “{text}”" for name, text in labels_of(holder.by_name).items()}
    for index in notes:
        entry = EntryKeys(view, owner, key="notes", index=index)
        with st.container(border=True):
            entry.text("text", "Note", long=True)
            entry.pick("before", "Shown", places | {"": "After the last question"})
            condition.draw(entry, "when", "Show it only if", fields_in_reach(view.form, (*owner, "")))
            entry.take_out("note")
    key = f"{view.design.id} {owner} {before} note {len(holder.notes)}"
    add = partial(_add, bench_for(view), owner, before, key)
    st.text_area("Another note" if notes else label, key=key, on_change=add, height=90)


@page.reporting()
def _add(bench: Bench, owner: Trail, before: str | None, key: str) -> None:
    if text := st.session_state[key].strip():
        before = before and bench.now((*owner, before))[-1]
        bench.do(SetEntry(owner, "notes", None, {"text": text, "before": before}))
