"""`formtalk users …`"""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from formtalk.cli.opening import open_site
from formtalk.errors import BadInput
from formtalk.text import counted

if TYPE_CHECKING:
    from formtalk.service.people.managing_users import People

app = typer.Typer(
    help="Manage accounts. A password is asked for, or read from standard input.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Role = Literal["respondent", "reviewer", "admin"]
Username = Annotated[str, typer.Argument(help="The name that they sign in with.")]
Forms = Annotated[list[str] | None, typer.Option("--form", help="The id of a form to review. Repeat it for more.")]


@app.command("list")
def list_() -> None:
    """List the users, their state and their role."""
    people = _people()
    everyone, now = people.everyone(), people.site.now()
    width = max((len(user.username) for user in everyone), default=0)
    for user in everyone:
        typer.echo(f"{user.username:{width}}  {user.state(now):8}  {user.role_in_words}")
    if not everyone:
        typer.echo("There are no users yet. Make an admin with: formtalk users add NAME --role admin", err=True)


@app.command()
def add(
    username: Username,
    role: Annotated[Role, typer.Option(case_sensitive=False, help="What they may do.")] = "respondent",
    forms: Forms = None,
) -> None:
    """Make an account."""
    user = _people().add(username, _password(), role, forms or ())
    typer.echo(f"Added {user.username}: {user.role_in_words}.")


@app.command("role")
def set_role(
    username: Username, role: Annotated[Role, typer.Argument(case_sensitive=False)], forms: Forms = None
) -> None:
    """Set a user's role and, for a reviewer, all their forms."""
    user = _people().set_role(username, role, forms or ())
    typer.echo(f"{user.username} is now: {user.role_in_words}.")


@app.command("email")
def set_email(username: Username, address: Annotated[str, typer.Argument(help='Give "" to take it away.')]) -> None:
    """Set where a user is told of records that are assigned to them."""
    user = _people().set_email(username, address)
    typer.echo(f"{user.username} is mailed at {user.address}." if user.address else f"{user.username} is not mailed.")


@app.command()
def disable(username: Username) -> None:
    """Sign a user out and keep them out. Their records stay."""
    _people().disable(username)
    typer.echo(f"{username} is disabled.")


@app.command()
def enable(username: Username) -> None:
    """Let a disabled user sign in again."""
    _people().enable(username)
    typer.echo(f"{username} can sign in.")


@app.command()
def reset_password(
    username: Username,
    revoke_tokens: Annotated[bool, typer.Option("--revoke-tokens", help="Stop all their API tokens too.")] = False,
) -> None:
    """Set a new password, lift a lockout, and sign the user out."""
    people = _people()
    user = people.named(username)
    held = people.token_count(user.username)
    people.reset_password(user.username, _password(), revoke_tokens=revoke_tokens)
    typer.echo(f"{user.username} has a new password, and is signed out everywhere.")
    if held and revoke_tokens:
        typer.echo(f"Revoked {counted(held, 'token')}.")
    elif held:
        typer.echo(f"They still have {counted(held, 'working token')}. To revoke, add --revoke-tokens.", err=True)


def _people() -> "People":
    from formtalk.service.access import OPERATOR
    from formtalk.service.people.managing_users import People

    return People(open_site(), OPERATOR)


def _password() -> str:
    """Never an argument, which the shell's history and the process list would show."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt="Password again", err=True))
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig").partition("\n")[0]
    except UnicodeDecodeError:
        raise BadInput("The password on standard input is not UTF-8 text.") from None
