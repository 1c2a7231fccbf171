"""Signing in at an OpenID Connect provider. Streamlit runs the protocol, from the `[auth]` section of its secrets."""

from collections.abc import Mapping

import streamlit as st
from streamlit.errors import StreamlitAuthError

from formtalk.errors import NotAllowed
from formtalk.languages.catalogue import _
from formtalk.service.access import OPERATOR
from formtalk.service.people.single_sign_on import SingleSignOn
from pages.widgets import markup, visit

_PROBLEM = "provider_problem"


def buttons() -> None:
    if offered := names():
        with st.container(key="ft-providers"):
            for name in offered:
                label = markup.literal(
                    _("Sign in with {provider}", provider=name.title()) if name else _("Sign in with single sign-on")
                )
                st.button(label, on_click=_leave_for, args=(name,), icon=":material/login:", width="stretch")
            if problem := st.session_state.get(_PROBLEM):
                markup.notice(problem, "warn")


def resume() -> None:
    """Take the provider's word for who this is, unless they have signed in with a password."""
    if st.user.get("is_logged_in") and not visit.is_kiosk() and visit.user() is None:
        try:
            visit.current().sign_in = SingleSignOn(visit.site(), OPERATOR).sign_in(st.user.to_dict())
        except NotAllowed as refusal:
            st.session_state[_PROBLEM] = str(refusal)


def names() -> list[str]:
    """Of the providers that are set up. The unnamed one has an empty name."""
    section = st.secrets.get("auth") if st.secrets.load_if_toml_exists() else None
    if not isinstance(section, Mapping):
        return []
    named = [name for name, keys in section.items() if isinstance(keys, Mapping) and "client_id" in keys]
    return ["", *named] if "client_id" in section or not named else named


def _leave_for(name: str) -> None:
    try:
        st.login(name or None)
    except StreamlitAuthError as error:  # it names what is missing, and no secret
        st.session_state[_PROBLEM] = f"Single sign-on isn't set up. {' '.join(str(error).split())}"
