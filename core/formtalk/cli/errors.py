"""One way out for every command that cannot go on: the reason on standard error, and status 2."""

import errno
from typing import Any

import typer
from typer.core import TyperGroup

from formtalk.errors import FormtalkError


class ReportingGroup(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except FormtalkError as error:
            typer.echo(str(error), err=True)
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                typer.echo("The disk is full, so the command could not finish.", err=True)
            elif error.filename:
                typer.echo(f"{error.filename}: {error.strerror}.", err=True)
            else:
                raise
        raise typer.Exit(2)
