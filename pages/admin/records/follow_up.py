"""Beside a record's answers: its staff fields, its assignee and its due date."""

import streamlit as st

from formtalk.drafts.answers import differences
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.staff_answers import Marked, filled
from formtalk.drawing.inputs import value_input
from formtalk.errors import FormtalkError, NotSaved
from formtalk.forms.values import type_of
from formtalk.service.desk.record_details import Dossier
from formtalk.service.desk.reviewing import Shown
from formtalk.service.following.assigning import DUE_DAYS, Assigning, Assignment
from formtalk.service.following.staff_fields import StaffFields
from formtalk.service.following.staff_sheets import still_needed
from formtalk.store.desk.records import CLOSED, Record
from formtalk.text import counted, listing
from pages.admin.records import actions
from pages.widgets import markup, page, visit

_NOBODY, _UNCHANGED = "(nobody)", "(leave as it is)"  # no username has brackets
_CAN_BE_EMPTIED = ("text", "location", "choices")  # the other widgets insist on a value once they start with one
_SAVING, _REFUSAL = "desk_staff_saving", "desk_staff_refusal"


def staff_fields(dossier: Dossier, shown: Shown) -> None:
    if (saved := dossier.staff) is None:
        return
    record, sheet, changes = dossier.record, saved, dict[str, object]()
    with st.container(border=True, key="ft-staff"):
        markup.show("records/side_title", title="For staff", note="The respondent never sees these.")
        for field in saved.form.staff_fields:
            if slot := sheet.slots.get(field.name):
                sheet = _ask(record.reference, slot, sheet, changes)
            elif row := sheet.rows.get(field.name):
                st.text(f"{row.label}: {sheet.shown(row) or '—'}")
        with st.container(horizontal=True):
            for label, then in (("Save", None), ("Save and approve", "approved"))[: 1 + (record.status not in CLOSED)]:
                st.button(label, key=f"staff {label} {record.reference} {shown}", on_click=_save, args=(shown, then))
        if refusal := st.session_state.pop(_REFUSAL, None):
            markup.notice(refusal, "bad")
        elif needed := still_needed(sheet):
            markup.notice(f"Needed to close it: {listing(needed)}.")
        if differences(saved.answers, sheet.answers):
            markup.notice("Not saved yet.", "warn")
    if asked := st.session_state.pop(_SAVING, None):
        seen, then, from_the_top = asked
        try:
            _store(record.reference, changes, seen, then)
        except FormtalkError as error:  # shown by the button that was pressed, as the others may be out of sight
            if from_the_top:
                page.flash(str(error), "bad")
            else:
                st.session_state[_REFUSAL] = str(error)
        st.rerun()


def _ask(reference: str, slot: Slot, sheet: Sheet, changes: dict[str, object]) -> Sheet:
    """The sheet with what was entered, so that a field which depends on it appears at once."""
    mark = slot.entry.mark if slot.entry else None
    key = f"staff {reference} {slot.path} {slot.value!r} {mark}"  # starts afresh when a colleague saves this field
    given: object = value_input(slot.field, slot.value, key, sheet.context)
    if slot.field.help:
        st.text(slot.field.help)
    if slot.value is not None and type_of(slot.field).family not in _CAN_BE_EMPTIED:
        given = None if st.checkbox("Remove this answer", key=f"{key} remove") else given
    if slot.field.allow_unknown and given is None and st.checkbox("Not known", bool(mark), key=f"{key} mark"):
        given = Marked(mark=mark or "unknown")
    if given == (Marked(mark=mark) if mark else slot.value):
        return sheet
    changes[slot.path] = given
    try:
        return filled(sheet, {slot.path: given})
    except NotSaved as refusal:
        markup.notice(" ".join(text for _, text in refusal.problems), "bad")
        return sheet


def save_and_decide(shown: Shown, status: str) -> None:
    """For the buttons at the top of the page, so that no decision leaves behind what was entered here."""
    _save(shown, status, from_the_top=True)


def _save(shown: Shown, then: str | None, from_the_top: bool = False) -> None:
    """The widgets' values are known only once they are drawn, and what was on the screen only now."""
    st.session_state[_SAVING] = shown, then, from_the_top


def _store(reference: str, changes: dict[str, object], shown: Shown, then: str | None) -> None:
    version = visit.use(StaffFields).fill(reference, shown.version, changes)
    if version != shown.version or not then:
        page.flash("Nothing changed." if version == shown.version else f"Saved as version {version}.")
    if then:
        actions.take(then, {reference: Shown(version, shown.status, shown.open_queries)})


def assignment(record: Record) -> None:
    names = visit.use(Assigning).candidates(record.form_id)
    options = list(dict.fromkeys([_NOBODY, *names, record.assignee or _NOBODY]))
    key = f"assign {record.reference} {record.assignee} {record.due_on}"
    with st.form(key):
        with st.container(horizontal=True):
            st.selectbox("Assignee", options, options.index(record.assignee or _NOBODY), key=f"{key} to")
            st.date_input("Due", record.due_on, *DUE_DAYS, format="YYYY-MM-DD", key=f"{key} due")
        with st.container(horizontal=True):
            st.form_submit_button("Assign", on_click=_assign_one, args=(record, key))
            if record.due_on:
                st.form_submit_button("Remove the due date", type="tertiary", on_click=_clear_due, args=(record,))


@page.reporting()
def _assign_one(record: Record, key: str) -> None:
    """Only what was changed is sent, so that a colleague's change to the other stands."""
    name, day, wanted = st.session_state[f"{key} to"], st.session_state[f"{key} due"], Assignment()
    if name != (record.assignee or _NOBODY):
        wanted["assignee"] = None if name == _NOBODY else name
    if day != record.due_on:
        wanted["due_on"] = day
    _assign([record.reference], wanted)


@page.reporting()
def _clear_due(record: Record) -> None:
    _assign([record.reference], Assignment(due_on=None))


@st.dialog("Assign")
def several(form_id: str, references: list[str]) -> None:
    with page.reporting_here(), st.form("desk_assign", border=False):
        st.text(f"For {listing(references, most=5)}.")
        name = st.selectbox("Assignee", [_UNCHANGED, _NOBODY, *visit.use(Assigning).candidates(form_id)])
        day = st.date_input("Due", None, *DUE_DAYS, format="YYYY-MM-DD", help="Left empty, each keeps its own.")
        clearing = st.checkbox("Take the due date away")
        if st.form_submit_button("Assign", type="primary"):
            wanted = Assignment(due_on=None if clearing else day) if day or clearing else Assignment()
            if name != _UNCHANGED:
                wanted["assignee"] = None if name == _NOBODY else name
            _assign(references, wanted)
            st.rerun()


def _assign(references: list[str], wanted: Assignment) -> None:
    visit.use(Assigning).assign(references, **wanted)
    told = [f"assigned to {wanted['assignee'] or 'nobody'}"] if "assignee" in wanted else []
    if "due_on" in wanted:
        told.append(f"due on {wanted['due_on']}" if wanted["due_on"] else "without a due date")
    named = f"{references[0]} is" if len(references) == 1 else f"{counted(len(references), 'record')} are"
    page.flash(f"{named} now {listing(told)}." if told else "Nothing changed.")
