"""One list: who has started and finished, and mailing, reminding or withdrawing the rest."""

import math
from collections.abc import Callable
from io import BytesIO
from pathlib import PurePath

import streamlit as st

from formtalk.service.inviting.following_up import FollowingUp, Roll
from formtalk.store.inviting.invitations import Invitation
from formtalk.text import counted
from pages.admin.invitations import terms
from pages.admin.records.actions import TRACES_LEFT
from pages.widgets import markup, page, visit
from pages.widgets.downloads import download

_PAGE_SIZE = 50
_OPENED = "invitation_opened"
_SHOWN = {"All": None, "Not started": "invited", "Started": "started", "Finished": "finished"}


def draw(roll: Roll) -> None:
    summary, list_id = roll.summary, roll.summary.list.id
    markup.show("invitations/summary", roll=roll, summary=summary, counted=counted)
    terms.warn_of_local_links()
    may_mail = not summary.has_expired and any(one.address for one in roll.people) and terms.can_mail()
    with st.container(horizontal=True):
        if may_mail and roll.unmailed and st.button(f"Mail {terms.people(roll.unmailed)}", type="primary"):
            _ask_to_mail(roll, first_time=True)
        if may_mail and roll.remindable > roll.unmailed and st.button(f"Remind {terms.people(roll.remindable)}"):
            _ask_to_mail(roll, first_time=False)
        if may_mail and st.button("Schedule reminders"):
            _ask_schedule(roll)
        if summary.list.remind_at or any(not mail.failed for mail in roll.pending.values()):
            st.button("Stop all mail", on_click=_stop_mail, args=(list_id,))
        st.button("Download the links", icon=":material/download:", on_click=_download, args=(roll, False))
        if 0 < summary.counts["finished"] < len(roll.people):
            st.button("Only the unfinished", icon=":material/download:", on_click=_download, args=(roll, True))
        if st.button("Change the last day"):
            _ask_last_day(roll)
        if st.button("Delete the list"):
            _ask_delete(list_id)
    download.carry_on()
    _people(roll)
    opened = st.session_state.pop(_OPENED, None)
    if person := next((one for one in roll.people if one.id == opened), None):
        _person(roll, person, may_mail)


def _people(roll: Roll) -> None:
    key = f"invitations {roll.summary.list.id}"
    with st.container(horizontal=True, vertical_alignment="center"):
        shown = st.segmented_control(
            "Show", list(_SHOWN), default="All", required=True, key=f"ft-{key}", label_visibility="collapsed"
        )
        words = st.text_input(
            "Find a person", placeholder="Find a person", key=f"{key} words", label_visibility="collapsed"
        ).casefold()
        st.button("Refresh", icon=":material/refresh:", type="tertiary")
    found = [
        one
        for one in roll.people
        if _SHOWN[shown] in (None, one.progress) and words.strip() in " ".join(map(str, one.cells)).casefold()
    ]
    pages, pager = max(1, math.ceil(len(found) / _PAGE_SIZE)), f"{key} page"
    st.session_state[pager] = number = min(st.session_state.get(pager, 1), pages)
    people = found[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE]
    markup.clickable("invitations/people", "invited_people", _open, people=people, roll=roll, counted=counted)
    if pages > 1:
        st.pagination(pages, key=pager)


def _open(click: markup.Click) -> None:
    st.session_state[_OPENED] = click.get("person")


def _closing(label: str, act: Callable[[FollowingUp], str], primary: bool = True) -> None:
    """A dialog's button. What `act` returns is told on the page."""
    if st.button(label, type="primary" if primary else "secondary"):
        with page.reporting():
            page.flash(act(visit.use(FollowingUp)))
        st.rerun()


def _going(mails: int) -> str:
    return f"{counted(mails, 'mail')} will go out now."


@st.dialog("Send mail?")
def _ask_to_mail(roll: Roll, first_time: bool) -> None:
    list_id = roll.summary.list.id
    if first_time:
        st.text(f"The link goes to whoever has had no mail yet: {terms.people(roll.unmailed)}.")
        message = terms.message(roll.summary.list.message)
    else:
        st.text(f"It goes to whoever has not finished, unless their mail is stopped: {terms.people(roll.remindable)}.")
    _closing("Send", lambda use: _going(use.send(list_id, message) if first_time else use.remind(list_id)))


@st.dialog("Schedule reminders")
def _ask_schedule(roll: Roll) -> None:
    found = roll.summary.list
    st.text("Counted from now. Each goes to whoever has not finished by then.")
    reminders = terms.reminders(found.remind_days or 7, found.reminders_left or 2)

    def schedule(use: FollowingUp) -> str:
        use.schedule(found.id, reminders)
        return "The reminders are scheduled."

    _closing("Schedule", schedule)


@st.dialog("Change the last day")
def _ask_last_day(roll: Roll) -> None:
    day = terms.last_day(roll.summary.list.last_day)

    def change(use: FollowingUp) -> str:
        use.set_last_day(roll.summary.list.id, day)
        return f"The links work until the end of {day.day} {day:%B %Y}."

    _closing("Change it", change)


@st.dialog("Delete this list?")
def _ask_delete(list_id: int) -> None:
    st.text("Its links stop working, and its people, their unsaved drafts and their mails are erased. Records stay.")

    def delete(use: FollowingUp) -> str:
        if not use.delete(list_id):
            page.flash(TRACES_LEFT, "warn")
        st.query_params.clear()
        return "The list is deleted."

    _closing("Delete it", delete)


@st.dialog("Invitation")
def _person(roll: Roll, person: Invitation, may_mail: bool) -> None:
    markup.show("invitations/person", person=person, roll=roll, counted=counted)
    if person.progress == "finished":
        return

    def switch(use: FollowingUp) -> str:
        use.set_stopped(person.id, not person.stopped_by)
        return "They will get reminders again." if person.stopped_by else "They will get no more mail."

    def withdraw(use: FollowingUp) -> str:
        if not use.withdraw(person.id):
            page.flash(TRACES_LEFT, "warn")
        return "The invitation is withdrawn."

    with st.container(horizontal=True):
        showing = st.button("Show their link")
        if may_mail and person.address and not person.stopped_by:
            _closing("Mail them now", lambda use: _going(use.remind(person.list_id, person.id)), primary=False)
        if person.address and person.stopped_by != "invitee":
            _closing("Resume their mail" if person.stopped_by else "Stop their mail", switch, primary=False)
    if showing:
        with page.reporting_here():
            st.code(visit.use(FollowingUp).link(person.id), language=None, wrap_lines=True)
    with st.expander("Withdraw"):
        st.text("Their link stops working, and their row, their draft and their mails are erased.")
        _closing("Withdraw the invitation", withdraw)


@page.reporting()
def _stop_mail(list_id: int) -> None:
    waiting = visit.use(FollowingUp).stop_mail(list_id)
    page.flash("No reminder is scheduled now." + f" Taken back: {counted(waiting, 'mail')}." * bool(waiting))


@page.reporting()
def _download(roll: Roll, only_unfinished: bool) -> None:
    found = roll.summary.list
    links = visit.use(FollowingUp).links_csv(found.id, only_unfinished=only_unfinished)
    download.start(BytesIO(links), f"{PurePath(found.name).stem}-links.csv")
