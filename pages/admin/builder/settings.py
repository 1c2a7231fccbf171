"""The widgets for what a form says and allows as a whole. What few forms need is folded away."""

import streamlit as st

from formtalk.service.building.designing import DesignView
from pages.admin.builder.entries import alerts, assigning, checks, next_form, notes, urgent
from pages.admin.builder.open_design import LINE, Keys

_ACCESS = {"public": "Anyone", "signed_in": "Only people who are signed in"}
_DATE_ORDERS = {
    "": "As is usual there",
    "day_first": "Day first: 3/4 is 3 April",
    "month_first": "Month first: 3/4 is 4 March",
}
_ROUNDS = {0: "Never", 1: "Once", 2: "Twice"} | {times: f"{times} times" for times in range(3, 11)}


def draw(view: DesignView) -> None:
    keys, unplaced = Keys(view, ()), st.container()
    common, rest = st.columns(2, gap="medium")
    with common, st.container(border=True):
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
        keys.pick("access", "Who can fill it in", _ACCESS)
        keys.tick("respondent_edits", "People can change their answers after saving")
        keys.tick("mail_copy", "People can have their copy sent by mail, if a mail server is set")
    with rest:
        with keys.fold("Privacy notice and consent", "notice", "consent"):
            _privacy(keys)
        checks.draw(keys, "checks")
        checks.draw(keys, "warn")
        alerts.draw(keys)
        assigning.draw(keys)
        urgent.draw(keys)
        next_form.draw(keys)
        with keys.fold("Help and a closing note", "example", "knowledge", "notes"):
            _help(keys)
        with keys.fold("Documents and the model", "documents", "model", "instructions", "max_rounds"):
            _model(keys)
        with keys.fold("Dates, numbers and the link", "locale", "date_order", "id"):
            keys.text("locale", "Dates, numbers and phones as in", placeholder="The person's browser; or en-GB, de-DE…")
            keys.pick("date_order", "Order of day and month", _DATE_ORDERS)
            keys.text("id", "Id, for the link", help="Under a new id it is published as a separate form.")
    with unplaced:
        keys.other_faults()


def _privacy(keys: Keys) -> None:
    form = keys.view.form
    keys.text("notice", "Privacy notice", long=True)
    keys.tick("consent", "People have to agree to the notice first")
    if form.consent:
        own = form.consent if isinstance(form.consent, str) else ""
        keys.widget(
            st.text_area if "\n" in own else LINE,
            "consent words",
            "The words that they agree to",
            own,
            lambda typed: keys.setting("consent", typed.strip() or True),
            placeholder="I have read this notice and agree to it.",
        )


def _help(keys: Keys) -> None:
    keys.text("example", "An example message to try")
    note = "Paste a policy or a list of questions and answers, with an empty line between topics."
    keys.text("knowledge", "What people's own questions are answered from", long=True, placeholder=note)
    keys.faults("notes")
    notes.draw(keys.view, (), None, "A note to show after the last question")


def _model(keys: Keys) -> None:
    keys.tick("documents", "Fill in from receipts, letters and PDFs that are dropped into the chat")
    keys.tick("model", "A model may read the answers, if one is set")
    keys.text("instructions", "Guidance for the model", long=True)
    keys.pick("max_rounds", "How often the model may look over a draft before it is saved", _ROUNDS)
