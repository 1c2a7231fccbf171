"""The widgets for what a form says and allows as a whole, and for its checks across fields."""

from functools import partial

import streamlit as st

from formtalk.forms.versions.reshaping import SetEntry
from formtalk.service.building.designing import DesignView
from pages.admin.builder import alerts, assigning, urgent
from pages.admin.builder.open_design import LINE, Bench, Keys
from pages.widgets import markup, page

_ACCESS = {"public": "Anyone", "signed_in": "Only people who are signed in"}
_CHECKS = {
    "checks": ("Checks", "Rules across questions. The form can't be saved while one fails."),
    "warn": ("Warnings", "As checks, but the person may save anyway."),
}


def draw(view: DesignView) -> None:
    keys, unplaced = Keys(view, ()), st.container()
    words, rules = st.columns(2, gap="medium")
    with words, st.container(border=True):
        keys.text("title", "Title")
        keys.text("description", "Description, for the home page")
        keys.text("intro", "What to say before the first question", long=True)
        keys.text("after_save", "What to say once it is saved", long=True)
        keys.text(
            "redirect",
            "Web page to go on to once it is saved",
            placeholder="https://example.org/thanks?ref={reference}",
            help="People see their receipt first. `{reference}` stands for the record's. A kiosk stays where it is.",
        )
        keys.text("notice", "Privacy notice", long=True)
        keys.tick("consent", "People have to agree to the notice first")
        keys.text("example", "An example message to try")
    with words, st.container(border=True):
        urgent.draw(keys)
    with rules:
        with st.container(border=True):
            keys.pick("access", "Who can fill it in", _ACCESS)
            keys.tick("respondent_edits", "People can change their answers after saving")
            keys.tick("mail_copy", "People can have their copy sent by mail, if a mail server is set")
            keys.tick("model", "A model may read the answers, if one is set")
            keys.tick("documents", "Fill in from receipts, letters and PDFs that are dropped into the chat")
            keys.text("locale", "Dates, numbers and phones as in", placeholder="The person's browser; or en-GB, de-DE…")
            keys.text("id", "Id, for the link", help="Under a new id it is published as a separate form.")
        for key in _CHECKS:
            with st.container(border=True):
                _checks(keys, key)
        with st.container(border=True):
            alerts.draw(keys)
        with st.container(border=True):
            assigning.draw(keys)
    with unplaced:
        keys.other_faults()


def _checks(keys: Keys, key: str) -> None:
    bench, (title, note) = keys.bench, _CHECKS[key]
    markup.show("builder/part", title=title, note=note)
    keys.faults(key)
    for index, check in enumerate(getattr(keys.view.form, key)):
        for part in ("rule", "message"):
            store = partial(_change, bench, key, index, part)
            bench.bound(LINE, part.capitalize(), f"{key} {index} {part}", getattr(check, part), store)
        removal = SetEntry((), key, index, None)
        bench.button("Take out", removal, key=f"{key} {index} {check.rule}", type="tertiary")
    serial = f"{key} new {len(getattr(keys.view.form, key))}"
    with st.expander(f"Add to the {title.lower()}"), st.form(serial, border=False):
        LINE("What has to hold", key=f"{serial} rule", placeholder="end_date >= start_date")
        LINE("What to say if it doesn't", key=f"{serial} message")
        st.form_submit_button("Add", on_click=_add, args=(bench, key, serial))


def _change(bench: Bench, key: str, index: int, part: str, text: str) -> None:
    bench.do(SetEntry((), key, index, {part: text}))


@page.reporting()
def _add(bench: Bench, key: str, serial: str) -> None:
    bench.do(SetEntry((), key, None, {part: st.session_state[f"{serial} {part}"] for part in ("rule", "message")}))
