"""The controls above the table, which together make a selection."""

from datetime import date, datetime, time, timedelta
from typing import Any

import streamlit as st

from formtalk.drawing import inputs
from formtalk.forms.definition import Form, Value
from formtalk.service.desk.browsing import Browsing, Column
from formtalk.store.desk.assignments import Worklist
from formtalk.store.desk.browsing import Selection
from formtalk.store.desk.records import STATUS_WORDS
from pages.admin.records import place
from pages.widgets import page, visit

_VIEWS = ("mine", "overdue", "unassigned")
_COLUMNS_AT_FIRST = 8
_SEARCH_CHARACTERS = 200
_DAYS = date(2000, 1, 1), date(2200, 12, 31)


def search() -> str:
    words: str = st.text_input(
        "Search",
        placeholder="Search answers or a reference",
        icon=":material/search:",
        max_chars=_SEARCH_CHARACTERS,
        label_visibility="collapsed",
        **_narrowing("words"),
    )
    return words


def selection(form: Form, columns: list[Column], words: str) -> Selection:
    whose = st.segmented_control(
        "View", _VIEWS, format_func=str.capitalize, label_visibility="collapsed", **_narrowing("view")
    )
    statuses = st.pills(
        "Status",
        STATUS_WORDS,
        selection_mode="multi",
        format_func=STATUS_WORDS.__getitem__,
        label_visibility="collapsed",
        **_narrowing("statuses"),
    )
    days = st.date_input("Saved between", [], *_DAYS, format="YYYY-MM-DD", width=245, **_narrowing("days"))
    if st.button("Filter", icon=":material/filter_list:"):
        _add_filter(form, columns)
    in_bin = st.toggle("Bin", **_narrowing("bin"))
    since, before = (_start_of(days[0]), _start_of(days[-1] + timedelta(days=1))) if days else (None, None)
    view, known = place.current().view, {column.path for column in columns}
    view.filters = {one: wording for one, wording in view.filters.items() if one.path in known}
    sort = view.sort if view.sort.field in (None, *known) else place.TableView().sort
    return Selection(
        form.id, tuple(statuses), since, before, words, tuple(view.filters), in_bin, sort, worklist=_worklist(whose)
    )


def _worklist(view: str | None) -> Worklist | None:
    if view == "mine" and (user := visit.user()):
        return Worklist(user.username)
    if view == "overdue":
        return Worklist(due_before=visit.use(Browsing).today)
    return Worklist(unassigned=True) if view else None


def shown_columns(columns: list[Column]) -> list[Column]:
    outer = {column.path: column for column in columns if not column.in_list}
    with st.popover("Columns", icon=":material/view_column:"):
        labels = _labels(columns)
        chosen = st.multiselect(
            "Fields to show",
            list(outer),
            list(outer)[:_COLUMNS_AT_FIRST],
            labels.__getitem__,
            width=320,
            key=place.key("columns"),
            persist_state="session",
        )
    return [outer[path] for path in chosen]


def clear() -> None:
    for name, nothing in (("words", ""), ("statuses", []), ("days", ()), ("view", None)):
        st.session_state[place.key(name)] = nothing
    place.current().view.filters.clear()
    place.to_first_page()


@st.dialog("Filter by a field")
def _add_filter(form: Form, columns: list[Column]) -> None:
    labels, context = _labels(columns), visit.use(Browsing).context_for(form)
    path = st.selectbox("Field", list(labels), format_func=labels.__getitem__)
    column = next(one for one in columns if one.path == path)
    test = st.radio("Test", column.tests, format_func=column.tests.__getitem__, horizontal=True, key=f"test {path}")
    given: Value | None = None
    if test not in ("filled", "empty"):
        kind = {"text": "text", "choices": "choice"}.get(column.family, column.field.type)
        given = inputs.value_input(column.field.but(type=kind, label="Value"), None, f"value {path}", context)
    if st.button("Add the filter", type="primary"):
        with page.reporting_here():
            wanted, wording = column.filter(test, given, context)
            place.current().view.filters[wanted] = wording
            place.to_first_page()
            st.rerun()


def _narrowing(name: str) -> dict[str, Any]:
    """For a control that is as it was left after a record has been opened, and starts the table again at its top."""
    return {"key": place.key(name), "on_change": place.to_first_page, "persist_state": "session"}


def _labels(columns: list[Column]) -> dict[str, str]:
    """Fields that share a label are told apart by name."""
    first = {column.label: column.path for column in reversed(columns)}
    return {one.path: one.label if first[one.label] == one.path else f"{one.label} ({one.path})" for one in columns}


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), visit.actor().zone)
