"""Who is signed in, a change of password, their tokens, and signing out."""

import streamlit as st

from formtalk.errors import BadInput, SignInNeeded
from formtalk.languages.catalogue import _
from formtalk.service.people.accounts import Accounts
from formtalk.service.people.single_sign_on import is_from_provider
from pages.account import tokens
from pages.widgets import markup, page, visit
from pages.widgets.language import speech
from pages.widgets.signing_in import cookie


def draw() -> None:
    if (user := visit.user()) is None:
        raise SignInNeeded
    with st.container(key="ft-narrow"):
        roles = {
            "admin": _("Signed in as an admin."),
            "reviewer": _("Signed in as a reviewer."),
            "respondent": _("Signed in as a respondent."),
        }
        markup.heading(user.username, roles[user.role])
        st.button(_("Sign out"), on_click=page.reporting()(cookie.sign_out), help=_("Signs you out on every device."))
        if not is_from_provider(user):
            _password_form(user.username)
        tokens.draw(user)


def _password_form(username: str) -> None:
    with st.form("password", clear_on_submit=True):
        st.subheader(_("Change your password"), anchor=False)
        st.text_input(_("Current password"), key="current", type="password", autocomplete="current-password")
        st.text_input(_("New password"), key="new", type="password", autocomplete="new-password")
        st.text_input(_("New password again"), key="again", type="password", autocomplete="new-password")
        st.form_submit_button(_("Change password"), on_click=_change_password, args=(username,))


@page.reporting()
def _change_password(username: str) -> None:
    typed = st.session_state
    if typed["new"] != typed["again"]:
        raise BadInput(_("The two new passwords differ."))
    cookie.remember(visit.use(Accounts).change_password(typed["current"], typed["new"]), username)
    page.flash(_("Your password is changed, and your other devices are signed out."))


page.run(draw, speech.of_site)
