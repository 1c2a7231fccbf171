"""The sign-in form, drawn in place of any page that needs an account."""

import streamlit as st

from formtalk.errors import BadInput, FormtalkError
from formtalk.languages.catalogue import _
from formtalk.service.people.accounts import Accounts
from pages.widgets import markup, visit
from pages.widgets.language import speech
from pages.widgets.signing_in import cookie, provider

_PROBLEM = "sign_in_problem"


def form() -> None:
    first = visit.use(Accounts).needs_first_admin()
    with st.container(key="ft-narrow"):
        if visit.is_kiosk():
            markup.notice(_("This form needs an account, so it can't be used as a kiosk."), "warn")
            return
        if visit.current().framed:
            markup.notice(_("Signing in isn't possible inside another site's page."))
            st.link_button(_("Open in a new tab"), visit.own_link(), type="primary")
            return
        if first:
            markup.heading(_("Make the first admin"), _("The one-time setup code is printed in the server's console."))
        else:
            markup.heading(
                _("Sign in"), "" if provider.names() else _("Accounts are made by your organisation's admin.")
            )
        provider.buttons()
        with st.form("sign_in"):
            if first:
                st.text_input(_("Setup code"), key="sign_in_code", autocomplete="off")
            st.text_input(_("Username"), key="sign_in_name", autocomplete="username")
            purpose = "new-password" if first else "current-password"
            st.text_input(_("Password"), key="sign_in_password", type="password", autocomplete=purpose)
            if first:
                st.text_input(_("Password again"), key="sign_in_again", type="password", autocomplete=purpose)
            if problem := st.session_state.pop(_PROBLEM, None):
                markup.notice(problem, "bad")
            st.form_submit_button(
                _("Make admin") if first else _("Sign in"), type="primary", on_click=_submit, args=(first,)
            )


def _submit(first: bool) -> None:
    typed = st.session_state
    name, password = typed["sign_in_name"], typed["sign_in_password"]
    try:
        with speech.as_drawn():
            if first:
                if password != typed["sign_in_again"]:
                    raise BadInput(_("The two passwords differ."))
                visit.use(Accounts).claim_first_admin(typed["sign_in_code"], name, password)
            cookie.sign_in(name, password)
    except FormtalkError as error:
        typed[_PROBLEM] = str(error)
