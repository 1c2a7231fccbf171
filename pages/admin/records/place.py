"""Where a reviewer is at the desk. It outlasts opening a record, so that the way back finds the table as it was."""

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from formtalk.store.desk.browsing import Sort
from formtalk.store.desk.field_filters import FieldFilter


@dataclass
class TableView:
    filters: dict[FieldFilter, str] = field(default_factory=dict)
    """Each with its wording."""
    sort: Sort = field(default_factory=Sort)
    page: int = 1


@dataclass
class Place:
    form_id: str = ""
    views: dict[str, TableView] = field(default_factory=dict)
    listed: list[str] = field(default_factory=list)
    """The references on the table's page, for stepping from one record to the next."""
    reading: tuple[str, int] | None = None
    """The reference and version whose viewing the audit log has noted."""
    dialog: Callable[[], None] | None = None

    @property
    def view(self) -> TableView:
        return self.views.setdefault(self.form_id, TableView())


def current() -> Place:
    found: Place = st.session_state.setdefault("desk", Place())
    return found


def key(name: str) -> str:
    """For a widget that each form has its own of."""
    return f"desk_{name}_{current().form_id}"


def ask(dialog: Callable[[], None]) -> None:
    """From a callback, so that the dialog acts on the versions that were on the screen at the click."""
    current().dialog = dialog


def take_dialog() -> Callable[[], None] | None:
    here = current()
    dialog, here.dialog = here.dialog, None
    return dialog


def open_record(reference: str) -> None:
    st.query_params.from_dict({"record": reference})


def open_urgent(draft_id: str = "") -> None:
    """With no draft, the list of them."""
    st.query_params.from_dict({"urgent": draft_id} if draft_id else {"list": "urgent"})


def open_table(form_id: str) -> None:
    current().form_id = form_id
    st.query_params.from_dict({"form": form_id})


def to_first_page() -> None:
    current().view.page = 1
