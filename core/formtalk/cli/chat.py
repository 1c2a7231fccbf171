"""`formtalk chat`"""

import sys
from io import TextIOWrapper
from typing import TYPE_CHECKING, Annotated

import typer

from formtalk.cli.opening import open_site
from formtalk.errors import NotFound

if TYPE_CHECKING:
    from formtalk.service.access import Actor
    from formtalk.service.site import Site


def chat(
    form: Annotated[str, typer.Argument(help="The form's id.")],
    user: Annotated[str | None, typer.Option(help="Chat as this user, and carry on with their open draft.")] = None,
    max_rounds: Annotated[int | None, typer.Option(min=0, max=10, help="How often a model's critic may read.")] = None,
    language: Annotated[str | None, typer.Option(help="The language to chat in, by its code or name: es.")] = None,
) -> None:
    """Fill in a form in the terminal, one message a line."""
    from formtalk.cli.terminal import Terminal
    from formtalk.forms.translations import required_language

    _allow_any_text()
    site = open_site()
    required_language(site.catalog.named(form), language)
    Terminal(site, _actor(site, user), sys.stdin, max_rounds, language).run(form)


def _allow_any_text() -> None:
    """ASCII is taken for UTF-8, as the other commands take it. What another encoding lacks is shown as “?”."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper) and stream.encoding == "ascii":
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _actor(site: "Site", username: str | None) -> "Actor":
    from formtalk.service.access import OPERATOR, Actor
    from formtalk.service.people.accounts import Accounts

    if username is None:
        return Actor(operator=True)
    if (sign_in := Accounts(site, OPERATOR).sign_in_of(username, site.now())) is None:
        raise NotFound(f"There is no user called {username}, or they are disabled.")
    return Actor(sign_in=sign_in)
