"""What is done to one record or several, and the dialogs that ask first."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

import streamlit as st

from formtalk.errors import BadInput, FormtalkError
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.desk.reviewing import Reader, Reviewing, Shown
from formtalk.store.desk.records import STATUS_WORDS, Status
from formtalk.text import counted, listing
from pages.admin.records import place
from pages.widgets import markup, page, visit

Seen = Mapping[str, Shown]
"""By reference."""

_QUERIED: dict[Reader, str] = {
    "account": "The respondent will see your query with their record.",
    "link": "The respondent will see your query if they open the private link on their receipt.",
    "nobody": "Your query is on the record, for reviewers. No respondent will see it.",
}
_ERASE_WORD = "erase"
TRACES_LEFT = (
    "The database file is too large or too busy to be rewritten now, so fragments may remain in its free space."
    " Run VACUUM on it while the app is stopped."
)


def is_admin() -> bool:
    user = visit.user()
    return user is not None and user.role == "admin"


@page.reporting()
def begin(action: str, seen: Seen) -> None:
    """From a callback."""
    take(action, seen)


def take(action: str, seen: Seen) -> None:
    """What can be undone and needs no words is done at once."""
    match action:
        case "approved" | "submitted":
            _decide(seen, action, "")
        case "needs_changes":
            place.ask(partial(_send_back, seen))
        case "rejected":
            place.ask(partial(_reject, seen))
        case "bin":
            visit.use(Keeping).move_to_bin(seen)
            page.flash(f"Moved {_named(seen)} to the bin. Nothing is lost until it is erased.")
        case "unbin":
            visit.use(Keeping).take_out_of_bin(seen)
            page.flash(f"Took {_named(seen)} out of the bin.")
        case "erase":
            place.ask(partial(_erase, seen))


@st.dialog("Query a field")
def query(reference: str, seen: Shown, path: str, label: str, shown: str) -> None:
    def send(question: str) -> None:
        visit.use(Reviewing).query(reference, seen, path, question)
        page.flash(_QUERIED[reader])

    st.text(f"{label}: {shown or 'empty'}")
    reader = _say_who_reads([reference], "query").get(reference, "nobody")
    _ask_for("Your question", "Add the query" if reader == "nobody" else "Send the query", send)


@st.dialog("Restore a version")
def restore(reference: str, version: int, number: int) -> None:
    def send(reason: str) -> None:
        page.flash(f"Restored as version {visit.use(Keeping).restore(reference, number, version, reason)}.")

    st.text(f"The answers of version {number} become version {version + 1}. Every version stays in the history.")
    _ask_for("Reason", "Restore", send)


@st.dialog("Ask for changes")
def _send_back(seen: Seen) -> None:
    st.text(f"This marks {_named(seen)} as “Needs changes”.")
    _say_who_reads(seen, "note")
    _ask_for("What should change?", "Send back", partial(_decide, seen, "needs_changes"))


@st.dialog("Reject")
def _reject(seen: Seen) -> None:
    st.text(f"This rejects {_named(seen)}. A note is optional.")
    _say_who_reads(seen, "note")
    _ask_for("Note", "Reject", partial(_decide, seen, "rejected"))


@st.dialog("Erase for good")
def _erase(seen: Seen) -> None:
    def send(typed: str) -> None:
        if typed.strip().casefold() != _ERASE_WORD:
            raise BadInput(f"Nothing was erased. Type “{_ERASE_WORD}” to confirm.")
        clean = visit.use(Keeping).erase(seen)
        page.flash(f"Erased {_named(seen)}.")
        if not clean:
            page.flash(TRACES_LEFT, "warn")
        place.open_table(place.current().form_id)

    markup.notice(
        f"This erases {listing(seen, most=5)}, with every version, conversation, comment and file."
        " It can't be undone. The audit log keeps only the reference, who erased it and when.",
        "bad",
    )
    _ask_for(f"Type “{_ERASE_WORD}” to confirm", "Erase", send, st.text_input)


def _say_who_reads(references: Collection[str], noun: str) -> dict[str, Reader]:
    try:
        readers = visit.use(Reviewing).readers(references)
    except FormtalkError:  # sending is refused for the same cause, and says it
        return {}
    unread = [reference for reference, reader in readers.items() if reader == "nobody"]
    if len(unread) < len(readers):
        st.text(f"The respondent can read your {noun} with their record.")
    if unread:
        markup.notice(
            f"No respondent can open {listing(unread, most=5)}, so only reviewers will see your {noun} there."
            " An imported record has no respondent, a guest's link expires, and an account can be disabled.",
            "warn",
        )
    return readers


def _ask_for(label: str, button: str, send: Callable[[str], None], box: Callable[[str], str] = st.text_area) -> None:
    """A refusal leaves the dialog open, with what was typed."""
    with st.form("desk_dialog", border=False):
        text = box(label)
        if st.form_submit_button(button, type="primary"):
            with page.reporting_here():
                send(text)
                st.rerun()


def _decide(seen: Seen, status: Status, note: str) -> None:
    visit.use(Reviewing).decide(seen, status, note)
    page.flash(f"Marked {_named(seen)} as “{STATUS_WORDS[status]}”.")


def _named(seen: Seen) -> str:
    return next(iter(seen)) if len(seen) == 1 else counted(len(seen), "record")
