"""The commands. Each imports what it needs as it runs, so that `--help` is quick."""

from typing import Annotated

import typer

from formtalk.cli import (
    api,
    backup,
    chat,
    deliver,
    demo,
    doctor,
    forms,
    invitations,
    invite,
    mcp,
    records,
    replay,
    serve,
    tokens,
    users,
)
from formtalk.cli.errors import ReportingGroup

app = typer.Typer(
    cls=ReportingGroup,
    help="Fill in forms by chatting.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"formtalk {version('formtalk')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


app.command()(serve.serve)
app.command()(demo.demo)
app.command()(chat.chat)
app.command()(api.api)
app.command()(mcp.mcp)
app.command()(replay.replay)
app.command()(doctor.doctor)
app.command()(deliver.deliver)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(records.export)
app.command("import")(records.import_records)
app.command()(invite.invite)
app.add_typer(invitations.app, name="invitations")
app.add_typer(forms.app, name="forms")
app.add_typer(users.app, name="users")
app.add_typer(tokens.app, name="tokens")
