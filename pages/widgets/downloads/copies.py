"""A respondent's own copy of a record: as a PDF, or by mail. The page must also call `download.carry_on`."""

from dataclasses import replace
from io import BytesIO

import streamlit as st

from formtalk.languages.catalogue import _
from formtalk.service.access import Actor
from formtalk.service.copies.mailing import Mailing
from formtalk.service.copies.printing import Pdf, Printing
from pages.widgets import markup, page, visit
from pages.widgets.downloads import download
from pages.widgets.language import speech


def draw(reference: str, key: str | None = None) -> None:
    """`key` is a receipt's, which the browser does not keep."""
    suggested, language = Mailing(visit.site(), _holding(key)).suggested_address(reference), speech.last_drawn()
    with st.container(horizontal=True):
        wanted = st.button(_("Download PDF"), icon=":material/download:", key="own_pdf")
        if suggested is not None:
            with st.popover(_("Email me a copy"), icon=":material/mail:"):
                _ask_for_address(reference, key, suggested, language)
    if wanted:
        with page.reporting_here(), st.spinner(_("Making the PDF…")):
            send(Printing(visit.site(), _holding(key)).own_copy(reference, language))


def draw_link(key: str) -> None:
    """Only the button fetches any answer, since a mail scanner opens this link too."""
    waiting = visit.use(Mailing).look(key)
    with speech.drawing_in(waiting.language), st.container(key="ft-narrow"):
        reference = _("{label}: {value}", label=_("Reference"), value=waiting.reference)
        markup.heading(_("Your copy of “{title}”", title=waiting.title), reference)
        markup.notice(_("The PDF holds what the person who filled in the form wrote. Open it only if that was you."))
        if st.button(_("Download PDF"), type="primary", icon=":material/download:"):
            with page.reporting_here(), st.spinner(_("Making the PDF…")):
                send(visit.use(Mailing).fetch(key))
        download.carry_on()


def send(made: Pdf) -> None:
    download.start(BytesIO(made.content), made.name)


def _holding(key: str | None) -> Actor:
    actor = visit.actor()
    return replace(actor, keys=actor.keys | {key}) if key else actor


@st.fragment
def _ask_for_address(reference: str, key: str | None, suggested: str, language: str | None) -> None:
    with speech.as_drawn(), st.form(f"mail_copy {reference}", border=False):
        address = st.text_input(_("Email address"), suggested, max_chars=254, autocomplete="email")
        if st.form_submit_button(_("Send my copy"), type="primary"):
            with page.reporting_here():
                queued = Mailing(visit.site(), _holding(key)).send(reference, address, language)
                told = _("A link to your copy is on its way to {address}.", address=queued.address)
                if queued.is_attached:
                    told = _("Your copy is on its way to {address}.", address=queued.address)
                markup.notice(told, "good")
