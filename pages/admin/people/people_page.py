"""The accounts: a list, a new one, or one to change."""

import streamlit as st

from formtalk.errors import BadInput
from formtalk.service.people.managing_users import People
from formtalk.store.people.users import ROLES, Role, User
from formtalk.text import counted
from pages.widgets import markup, page, visit

_MOST_LISTED = 100
_ROLE_NOTES = {
    "respondent": "Fills in forms, and sees their own records",
    "reviewer": "Also reviews the records of chosen forms",
    "admin": "Does everything, on every form",
}


def draw() -> None:
    people = visit.use(People)
    titles = people.form_titles()
    if not st.query_params.keys() & {"user", "new"}:
        _list(people.everyone(), titles)
        return
    with st.container(key="ft-narrow"):
        st.button("All people", type="tertiary", icon=":material/arrow_back:", on_click=st.query_params.clear)
        if username := st.query_params.get("user"):
            _one(people.named(username), titles)
        else:
            _new(titles)


def _list(everyone: list[User], titles: dict[str, str]) -> None:
    markup.heading("People", "Open someone to change their role, reset their password or disable them.")
    with st.container(horizontal=True):
        words = st.text_input("Search", placeholder="Search by username or role", label_visibility="collapsed")
        st.button("Add a person", type="primary", on_click=st.query_params.from_dict, args=({"new": "1"},))
    found = [user for user in everyone if words.strip().lower() in f"{user.username} {user.role}"]
    shown = {"people": found[:_MOST_LISTED], "total": len(found), "titles": titles, "now": visit.site().now()}
    markup.clickable("people/people", "people", _open, **shown)


def _new(titles: dict[str, str]) -> None:
    markup.heading("Add a person", "Give them the password yourself. They can change it under Account.")
    with st.container(border=True):
        role, forms = _role_inputs("new", "respondent", (), titles)
        with st.form("new_person", border=False):
            st.text_input("Username", key="person_name", autocomplete="off")
            _password_inputs("Password")
            st.form_submit_button("Add", type="primary", on_click=_add, args=(role, forms))


def _one(user: User, titles: dict[str, str]) -> None:
    markup.heading(user.username, f"Added {visit.when(user.created_at)}.")
    if user.disabled:
        markup.notice("This account is disabled.", "warn")
    elif user.state(visit.site().now()) == "locked":
        markup.notice("Locked after too many wrong passwords. A reset lifts the lock.", "warn")
    with st.container(border=True):
        role, forms = _role_inputs(f"{user.id} {user.role} {user.review_forms}", user.role, user.review_forms, titles)
        st.button("Save role", type="primary", on_click=_set_role, args=(user.username, role, forms))
    if user.role != "respondent":
        with st.form(f"email_{user.id}"):
            note, key = "They are mailed here when a record is assigned to them.", f"person_email_{user.id}"
            st.text_input("Email address", user.email or "", key=key, placeholder=user.address, help=note)
            st.form_submit_button("Save address", on_click=_set_email, args=(user.username, key))
    with st.form(f"reset_{user.id}", clear_on_submit=True):
        _password_inputs("New password")
        if held := visit.use(People).token_count(user.username):
            st.checkbox(f"Also revoke their {counted(held, 'API token')}", key="person_revoke")
            st.caption("A token works without the password. Revoke if someone else may have used the account.")
        st.form_submit_button("Reset password", on_click=_reset_password, args=(user.username, held))
    if user.disabled:
        st.button("Enable account", on_click=_enable, args=(user.username,))
    elif user == visit.user():
        if st.button("Disable account"):
            _confirm_disabling_oneself(user.username)
    else:
        st.button("Disable account", on_click=_disable, args=(user.username,))
        st.caption("Disabling signs them out and keeps them out. Their records stay, and open ones are unassigned.")


@st.dialog("Disable your own account?")
def _confirm_disabling_oneself(username: str) -> None:
    st.text("You will be signed out at once, and only another admin can let you back in. Your records stay.")
    with st.container(horizontal=True):
        if st.button("Disable my account", type="primary"):
            _disable(username)
            st.rerun()
        if st.button("Keep it"):
            st.rerun()


def _role_inputs(key: str, role: Role, forms: tuple[str, ...], titles: dict[str, str]) -> tuple[Role, list[str]]:
    notes = [_ROLE_NOTES[one] for one in ROLES]
    chosen = st.radio("Role", ROLES, ROLES.index(role), str.capitalize, key=f"role {key}", captions=notes)
    if chosen != "reviewer":
        return chosen, []
    names = {form_id: form_id for form_id in forms} | titles
    return chosen, st.multiselect("Forms to review", list(names), forms, names.__getitem__, key=f"forms {key}")


def _password_inputs(label: str) -> None:
    st.text_input(label, key="person_password", type="password", autocomplete="new-password")
    st.text_input(f"{label} again", key="person_again", type="password", autocomplete="new-password")


def _typed_password() -> str:
    if st.session_state["person_password"] != st.session_state["person_again"]:
        raise BadInput("The two passwords differ.")
    return str(st.session_state["person_password"])


def _open(click: markup.Click) -> None:
    st.query_params["user"] = click.get("username", "")


@page.reporting()
def _add(role: Role, forms: list[str]) -> None:
    user = visit.use(People).add(st.session_state["person_name"], _typed_password(), role, forms)
    st.query_params.clear()
    page.flash(f"Added {user.username}.")


@page.reporting()
def _set_role(username: str, role: Role, forms: list[str]) -> None:
    visit.use(People).set_role(username, role, forms)
    page.flash(f"{username} is now {'an' if role == 'admin' else 'a'} {role}.")


@page.reporting()
def _set_email(username: str, key: str) -> None:
    address = visit.use(People).set_email(username, st.session_state[key]).address
    page.flash(f"{username} is mailed at {address}." if address else f"{username} is not mailed.")


@page.reporting()
def _reset_password(username: str, tokens_held: int) -> None:
    revoke = bool(tokens_held and st.session_state["person_revoke"])
    visit.use(People).reset_password(username, _typed_password(), revoke_tokens=revoke)
    tokens = " Their tokens are revoked." if revoke else " Their tokens still work." if tokens_held else ""
    page.flash(f"{username} has a new password, and is signed out everywhere.{tokens}")


@page.reporting()
def _disable(username: str) -> None:
    visit.use(People).disable(username)
    page.flash(f"{username} is disabled, and is signed out everywhere.")


@page.reporting()
def _enable(username: str) -> None:
    visit.use(People).enable(username)
    page.flash(f"{username} can sign in again.")


page.run(draw)
