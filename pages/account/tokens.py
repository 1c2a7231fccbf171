"""On the account page: a person's tokens, a new one, and for an admin everyone else's."""

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.languages.catalogue import N_, _
from formtalk.service.people.tokens import NAME_CHARACTERS, SCOPES, Tokens
from formtalk.store.people.tokens import Token
from formtalk.store.people.users import User
from pages.widgets import markup, page, visit
from pages.widgets.language import speech

_FRESH = "fresh_token"
_ASKED = "token_to_revoke"
_PROBLEM = "token_problem"
_PROGRAM, _ASSISTANT = N_("A program"), N_("An AI assistant")
_KINDS = {
    _PROGRAM: N_("Uses the REST API, and does what you tick below"),
    _ASSISTANT: N_("Fills in drafts and searches records over MCP. Only you can save"),
}


def draw(user: User) -> None:
    with st.container(border=True):
        st.subheader(_("Tokens"), anchor=False)
        st.caption(_("A token lets a program or an AI assistant act as you, until you revoke it."))
        if secret := st.session_state.pop(_FRESH, None):
            markup.notice(_("Copy your new token now. It won't be shown again."), "good")
            st.code(secret, language=None, wrap_lines=True)
        mine = visit.use(Tokens).mine()
        _list("own_tokens", mine)
        with st.expander(_("New token"), key=f"new_token_{len(mine)}"):
            _new()
    if user.role == "admin" and (others := [one for one in visit.use(Tokens).everyones() if one.user_id != user.id]):
        with st.container(border=True):
            st.subheader(_("Other people's tokens"), anchor=False)
            _list("other_tokens", others, named=True)


def _list(key: str, tokens: list[Token], named: bool = False) -> None:
    if tokens:
        markup.clickable(
            "account/tokens", key, _clicked, tokens=tokens, named=named, asked=st.session_state.get(_ASKED)
        )


def _new() -> None:
    names, captions = {kind: _(kind) for kind in _KINDS}, [_(words) for words in _KINDS.values()]
    kind = st.radio(
        _("Who is it for?"), list(names), format_func=names.__getitem__, key="token_kind", captions=captions
    )
    with st.form("token", border=False):
        st.text_input(_("Name"), key="token_name", max_chars=NAME_CHARACTERS, placeholder=_("What it is for"))
        for scope, words in SCOPES.items() if kind == _PROGRAM else ():
            if scope != "mcp":
                st.checkbox(_(words) + f" `{scope}`", scope == "read", key=f"token_{scope}")
        if problem := st.session_state.pop(_PROBLEM, None):
            markup.notice(problem, "bad")
        st.form_submit_button(_("Make token"), type="primary", on_click=_make, args=(kind,))


def _make(kind: str) -> None:
    """A refusal is shown beside the form: the top of the page is out of sight from here."""
    typed = st.session_state
    scopes = [scope for scope in SCOPES if typed.get(f"token_{scope}")] if kind == _PROGRAM else ["mcp"]
    try:
        with speech.as_drawn():
            typed[_FRESH] = visit.use(Tokens).create(typed["token_name"], scopes)[1]
        typed["token_name"] = ""
    except FormtalkError as error:
        typed[_PROBLEM] = str(error)


@page.reporting()
def _clicked(click: markup.Click) -> None:
    action, token_id = click.get("action"), click.get("token", "")
    st.session_state[_ASKED] = token_id if action == "ask" else None
    if action == "revoke":
        page.flash(_("Revoked “{name}”.", name=visit.use(Tokens).revoke(token_id).name))
