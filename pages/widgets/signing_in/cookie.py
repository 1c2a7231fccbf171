"""Signing in through streamlit-authenticator: it checks the password and writes the cookie, over our own users."""

from datetime import datetime, timedelta

import jwt
import streamlit as st

from formtalk.service.access import OPERATOR, SignIn
from formtalk.service.people.accounts import Accounts
from pages.widgets import visit

NAME = "formtalk_sign_in"
_DAYS = 14
_BCRYPT_BYTES = 72
_WRITTEN = "set"  # the key of the authenticator's cookie component, which turns true once the browser has it


def sign_in(username: str, password: str) -> None:
    remember(visit.use(Accounts).sign_in(username, password, _verify), username)


def remember(signed_in: SignIn, username: str) -> None:
    now = visit.current()
    now.sign_in, now.cookie_for, now.signed_out = signed_in, username.strip().lower(), False
    st.session_state.pop(_WRITTEN, None)


def sign_out() -> None:
    visit.use(Accounts).sign_out()
    st.session_state.clear()
    st.session_state["visit"] = visit.Visit(browser_heard=True, signed_out=True)
    if st.user.get("is_logged_in"):
        st.logout()


def write_if_due() -> None:
    """Drawn on every run until the browser confirms, because a rerun would otherwise cut the writing short."""
    now = visit.current()
    if now.cookie_for and visit.user() is None:
        now.cookie_for = None
    if now.cookie_for:
        _write()


@st.fragment
def _write() -> None:
    """A fragment, or the browser's reply would rerun the page: wiping its notices, and stopping a click's run."""
    now = visit.current()
    if st.session_state.get(_WRITTEN):
        now.cookie_for = None
    if now.cookie_for:
        from streamlit_authenticator.controllers import CookieController

        st.session_state["username"] = now.cookie_for
        CookieController(NAME, _key(), _DAYS).set_cookie()


def read(token: str) -> SignIn | None:
    """The sign-in that a cookie stands for. It carries its own age, which the service holds to `valid_after`."""
    try:
        claims = jwt.decode(token, _key(), algorithms=["HS256"])
    except jwt.InvalidTokenError:
        return None
    expires = datetime.fromtimestamp(claims["exp_date"])  # the authenticator counts its days on the local clock
    if expires < datetime.now():
        return None
    return Accounts(visit.site(), OPERATOR).sign_in_of(
        claims["username"], (expires - timedelta(days=_DAYS)).astimezone()
    )


def _verify(username: str, password: str, password_hash: str) -> bool:
    from streamlit_authenticator.controllers import AuthenticationController

    known = {"usernames": {username: {"name": username, "password": password_hash}}}
    fits = 0 < len(password.strip().encode()) <= _BCRYPT_BYTES
    return fits and bool(AuthenticationController(known, auto_hash=False).login(username, password))


@st.cache_resource(show_spinner=False)
def _key() -> str:
    return Accounts(visit.site(), OPERATOR).cookie_key()
