"""One form's records, a page at a time."""

from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from formtalk.service.desk.browsing import MOST_WAITING, Browsing, Column, DeskForm, Table
from formtalk.service.desk.reviewing import Shown
from formtalk.store.desk.browsing import Selection, Sort
from pages.admin.records import actions, export_menu, filters, follow_up, place
from pages.widgets import markup, page, visit
from pages.widgets.component import Component

_TABLE, _FORM = "desk_table", "desk_form"
_component = Component("formtalk_record_table", Path(__file__).with_suffix(".js"))


def draw() -> None:
    desk = visit.use(Browsing)
    forms = {one.form.id: one for one in desk.forms()}
    place.current().reading = None
    markup.heading("Records")
    if not forms:
        markup.notice("There are no forms for you to review.")
        return
    if actions.is_admin() and (trouble := desk.model_trouble()):
        markup.notice(trouble, "warn")
    markup.clickable("records/queues", "desk_queues", _to_queue, forms=forms.values(), most=MOST_WAITING)
    with st.container(horizontal=True, key="ft-desk-top"):
        form = _chosen(forms).form
        words, columns = filters.search(), desk.columns(form.id)
        shown, export = filters.shown_columns(columns), st.container(width="content")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        selection = filters.selection(form, columns, words)
    table = desk.table(selection, place.current().view.page)
    with export:
        export_menu.draw(selection, is_empty=not table.rows)
    _table(table, selection, shown)


def _chosen(forms: dict[str, DeskForm]) -> DeskForm:
    """The form that the address names, else the one last looked at, else the one with the newest record."""
    here, asked = place.current(), st.query_params.get("form", "")
    if asked and asked not in forms:
        markup.notice("The form in that link doesn't exist, or isn't yours to review.", "warn")
    busiest = max(forms, key=lambda one: latest.timestamp() if (latest := forms[one].latest) else 0)
    here.form_id = st.session_state[_FORM] = next(one for one in (asked, here.form_id, busiest) if one in forms)
    titles = [one.form.title for one in forms.values()]

    def name(form_id: str) -> str:
        title = forms[form_id].form.title
        return title + f" ({form_id})" * (titles.count(title) > 1) + " (closed)" * forms[form_id].retired

    st.selectbox("Form", list(forms), format_func=name, label_visibility="collapsed", key=_FORM, on_change=_switch)
    return forms[here.form_id]


def _switch() -> None:
    place.open_table(st.session_state[_FORM])


def _to_queue(click: markup.Click) -> None:
    if (queue := click.get("action")) == "urgent":
        place.open_urgent()
        return
    place.open_table(click.get("form", ""))
    filters.clear()
    st.session_state[place.key("bin")] = False
    if queue in ("mine", "overdue"):
        st.session_state[place.key("view")] = queue
    else:
        st.session_state[place.key("statuses")] = ["submitted"]


def _table(table: Table, selection: Selection, columns: list[Column]) -> None:
    here = place.current()
    here.view.page, here.listed = table.page, [row.record.reference for row in table.rows]
    html = markup.render(
        "records/table",
        table=table,
        selection=selection,
        columns=columns,
        filters=here.view.filters.values(),
        today=visit.use(Browsing).today,
        admin=actions.is_admin(),
        elsewhere=visit.use(Browsing).with_reference(selection.words) if selection.words and not table.rows else None,
    )
    _component.mount(key=_TABLE, data={"html": html}, on_action_change=partial(_clicked, table, columns))
    if table.pages > 1:
        key = f"desk_page {table.page} of {table.pages}"  # a new widget whenever something else turns the page
        with st.container(horizontal_alignment="center"):
            st.pagination(table.pages, default=table.page, key=key, on_change=_turn_page, args=(key,))


def _turn_page(key: str) -> None:
    place.current().view.page = st.session_state[key]


@page.reporting()
def _clicked(table: Table, columns: list[Column]) -> None:
    click: dict[str, Any] = st.session_state[_TABLE].get("action") or {}
    view, about = place.current().view, str(click.get("about", ""))
    match click.get("action"):
        case "open":
            place.open_record(about)
        case "sort":
            view.sort, view.page = _next_sort(view.sort, next((one for one in columns if one.path == about), None)), 1
        case "unfilter":
            view.filters = {one: text for at, (one, text) in enumerate(view.filters.items()) if str(at) != about}
            view.page = 1
        case "clear":
            filters.clear()
        case "bulk" if about == "assign":
            chosen = [row.record.reference for row in table.rows if row.record.reference in click.get("chosen", ())]
            place.ask(partial(follow_up.several, place.current().form_id, chosen))
        case "bulk":
            listed = {
                row.record.reference: Shown(row.record.version, row.record.status, row.open_queries)
                for row in table.rows
            }
            actions.begin(about, {one: listed[one] for one in listed if one in click.get("chosen", ())})


def _next_sort(sort: Sort, column: Column | None) -> Sort:
    if column is None:
        return Sort(descending=sort.field is not None or not sort.descending)
    return column.sort(descending=sort.field == column.path and not sort.descending) or sort
