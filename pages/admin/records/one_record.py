"""One record: its answers and their sources, its review, its conversation and its history."""

from functools import partial

import streamlit as st

from formtalk.service.capture.drafting import Drafting
from formtalk.service.copies.printing import Printing
from formtalk.service.desk.record_details import Dossier, Inspecting
from formtalk.service.desk.reviewing import Reviewing, Shown
from pages.admin.records import actions, follow_up, place
from pages.widgets import markup, navigation, page, visit
from pages.widgets.downloads import copies, download, files

_DECISIONS = {
    "approved": ("Approve", ":material/check:"),
    "needs_changes": ("Ask for changes", ":material/reply:"),
    "rejected": ("Reject", ":material/block:"),
    "submitted": ("Reopen", ":material/undo:"),
}


def draw(reference: str) -> None:
    dossier = _open(reference)
    record, admin = dossier.record, actions.is_admin()
    place.current().form_id = record.form_id
    _steps(record.reference, record.form_id)
    markup.show("records/heading", it=dossier, today=visit.use(Inspecting).today)
    with st.container(horizontal=True):
        (_bin_buttons if record.deleted_at else _buttons)(dossier, admin)
        wants_pdf = st.button("PDF", icon=":material/download:")
    if wants_pdf:
        with page.reporting_here(), st.spinner("Making the PDF…"):
            copies.send(visit.use(Printing).desk_copy(record.reference))
    main, side = st.columns([5, 3], gap="medium")
    with main:
        _tabs(dossier, admin)
    with side:
        if not record.deleted_at:
            follow_up.staff_fields(dossier, _shown(dossier))
            follow_up.assignment(record)
        markup.clickable("records/review", "desk_review", partial(_clicked, dossier), it=dossier)
        with st.form(f"comment {record.reference}", border=False):
            st.text_area("Comment", placeholder="Only reviewers see comments", key=_comment_key(dossier), height=68)
            st.form_submit_button("Add the comment", on_click=_comment, args=(dossier,))


def _open(reference: str) -> Dossier:
    """A redraw is no new view in the audit log, unless it brings a new version."""
    here, inspecting = place.current(), visit.use(Inspecting)
    if here.reading and here.reading[0] == reference:
        dossier = inspecting.open(reference, again=True)
        if dossier.record.version == here.reading[1]:
            return dossier
    dossier = inspecting.open(reference)
    here.reading = reference, dossier.record.version
    return dossier


def _steps(reference: str, form_id: str) -> None:
    listed = place.current().listed
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.button(
            "All records", type="tertiary", icon=":material/arrow_back:", on_click=place.open_table, args=(form_id,)
        )
        if reference in listed and len(listed) > 1:
            st.space("stretch")
            at = listed.index(reference)
            for label, other in (("Previous", listed[:at][-1:]), ("Next", listed[at + 1 :][:1])):
                st.button(label, type="tertiary", disabled=not other, on_click=place.open_record, args=tuple(other))


def _buttons(dossier: Dossier, admin: bool) -> None:
    for status, (label, icon) in _DECISIONS.items():
        if status != dossier.record.status:
            _button(dossier, label, icon, status, primary=status == "approved")
    if admin:
        if st.button("Edit", icon=":material/edit:"):
            draft_id = visit.use(Drafting).edit_record(dossier.record.reference, by_staff=True)
            st.switch_page(navigation.FORMS, query_params={"draft": draft_id})
        _button(dossier, "Move to the bin", ":material/delete:", "bin")


def _bin_buttons(dossier: Dossier, admin: bool) -> None:
    if admin:
        _button(dossier, "Take out of the bin", ":material/restore_from_trash:", "unbin", primary=True)
        _button(dossier, "Erase for good", ":material/delete_forever:", "erase")


def _button(dossier: Dossier, label: str, icon: str, action: str, primary: bool = False) -> None:
    record, shown = dossier.record, _shown(dossier)
    act = partial(actions.begin, action, {record.reference: shown})
    if dossier.staff and action in ("approved", "needs_changes", "rejected"):
        act = partial(follow_up.save_and_decide, shown, action)
    st.button(
        label,
        icon=icon,
        type="primary" if primary else "secondary",
        key=f"{action} {record.reference} {shown}",  # so a click meant for an earlier screen is dropped
        on_click=act,
    )


def _shown(dossier: Dossier) -> Shown:
    return Shown(dossier.record.version, dossier.record.status, len(dossier.open_queries))


def _tabs(dossier: Dossier, admin: bool) -> None:
    """Only the open tab is drawn, which keeps a long form with many versions quick."""
    tabs = st.tabs(["Answers", "Conversation", "History"], key="desk_tab", on_change="rerun")
    for tab, name in zip(tabs, ("answers", "conversation", "history"), strict=True):
        if tab.open:
            with tab:
                clicked = partial(_clicked, dossier)
                markup.clickable(f"records/{name}", f"desk_{name}", clicked, it=dossier, admin=admin)
                if name == "answers":
                    files.draw_files(dossier.current.sheet)
                else:
                    download.carry_on()


def _clicked(dossier: Dossier, click: markup.Click) -> None:
    record, sheet, about = dossier.record, dossier.current.sheet, click.get("about", "")
    match click.get("action"):
        case "open":
            place.open_record(about)
        case "query" if slot := sheet.slots.get(about):
            shown = sheet.shown(slot)
            place.ask(partial(actions.query, record.reference, _shown(dossier), about, slot.label, shown))
        case "restore" if about.isdecimal():
            place.ask(partial(actions.restore, record.reference, record.version, int(about)))


@page.reporting()
def _comment(dossier: Dossier) -> None:
    visit.use(Reviewing).comment(dossier.record.reference, st.session_state[_comment_key(dossier)])
    st.session_state[_comment_key(dossier)] = ""


def _comment_key(dossier: Dossier) -> str:
    return f"desk_comment_{dossier.record.reference}"
