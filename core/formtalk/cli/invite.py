"""`formtalk invite`"""

from contextlib import nullcontext
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from formtalk.cli.invitations import send_queued
from formtalk.cli.opening import open_site
from formtalk.errors import BadInput


def invite(
    form: Annotated[str, typer.Argument(help="The form's id.")],
    file: Annotated[Path, typer.Argument(help="A .csv or .xlsx file with a row for each person.")],
    out: Annotated[Path | None, typer.Option(help="The .csv file to write: the same rows, with their links.")] = None,
    send: Annotated[bool, typer.Option("--send", help="Mail their link to all who have had no mail.")] = False,
    days: Annotated[int, typer.Option(min=0, max=730, help="For how many days after today the links work.")] = 30,
    message: Annotated[str, typer.Option(help="Your own words for the mail.")] = "",
    remind_every: Annotated[int | None, typer.Option(help="Remind the rest every so many days.")] = None,
    reminders: Annotated[int, typer.Option(help="How often, with --remind-every.")] = 2,
    locale: Annotated[str | None, typer.Option(help="How the file writes dates and numbers, like en-GB.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Give a new link to those who have finished.")] = False,
    skip_refused: Annotated[bool, typer.Option("--skip-refused", help="Invite the good rows even so.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check the file, and invite nobody.")] = False,
) -> None:
    """Give each person in a file a private link. If any row is refused, nobody is invited and the status is 1."""
    from formtalk.exchange.partial_files import unfinished_folder
    from formtalk.exchange.sheets import FILE_BYTES
    from formtalk.service.access import OPERATOR
    from formtalk.service.delivery.links import web_address
    from formtalk.service.inviting.inviting import Inviting, Reminders
    from formtalk.service.operations.hosting import is_local
    from formtalk.text import counted

    if not (out or send or dry_run):
        raise BadInput("Say where the links go: --out LINKS.csv writes them to a file, and --send mails them.")
    if out and (out.suffix.lower() != ".csv" or out.is_dir() or not out.parent.is_dir()):
        raise BadInput("--out needs a file whose name ends in .csv, in a folder that exists.")
    if out and out.exists() and out.samefile(file):
        raise BadInput("--out would replace the list itself. Give the links another name.")
    schedule = None if remind_every is None else Reminders(remind_every, reminders)
    with file.open("rb") as opened:
        data = opened.read(FILE_BYTES + 1)
    site = open_site()
    inviting = Inviting(site, OPERATOR)
    checked = inviting.check(form, data, file.name, locale=locale, again=again)
    for line in (*checked.file.notes, *checked.file.refusals):
        typer.echo(str(line), err=True)
    if checked.file.refusals and not (skip_refused and checked.people):
        way_on = " Mend the file, or add --skip-refused to invite the rest." if checked.people else ""
        refused = counted(checked.file.refused_rows, "refused row")
        typer.echo(f"Nobody was invited: the file has {refused}.{way_on}", err=True)
        raise typer.Exit(1)
    if dry_run:
        typer.echo(f"Would make {counted(len(checked.new), 'invitation')} to {checked.form.id}.")
        return
    if is_local(address := web_address(site)):
        typer.echo(
            f"The links lead to {address}, which works only on this computer. Set FORMTALK_PUBLIC_URL.", err=True
        )
    last_day = datetime.now().date() + timedelta(days=days)
    with unfinished_folder(out.parent) if out else nullcontext() as folder:
        invited = inviting.invite(
            checked, last_day=last_day, send=send, message=message, reminders=schedule, skip_refused=skip_refused
        )
        if out and folder:
            (written := folder / out.name).touch(mode=0o600)
            written.write_bytes(invited.links_csv)
            written.replace(out)
    where = f" The links are in {out}." if out else ""
    listed = f", until {last_day}, as list {invited.list_id}" if invited.list_id else ""
    typer.echo(f"Made {counted(invited.new, 'invitation')} to {checked.form.id}{listed}.{where}")
    if schedule and invited.new < len(checked.people):
        typer.echo(
            "Those invited before keep their own schedule. Change it with `formtalk invitations remind`.", err=True
        )
    if send:
        send_queued(site, invited.mails)
