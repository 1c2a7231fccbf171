"""`formtalk invitations …`"""

from typing import TYPE_CHECKING, Annotated

import typer

from formtalk.cli.opening import open_site
from formtalk.text import counted

if TYPE_CHECKING:
    from formtalk.service.inviting.following_up import FollowingUp
    from formtalk.service.site import Site

app = typer.Typer(help="See who has answered, and remind the rest.", no_args_is_help=True, rich_markup_mode=None)

Number = Annotated[int, typer.Argument(metavar="LIST", help="The list's number.")]


@app.command("list")
def list_() -> None:
    """Show each list, and how far its people are."""
    summaries = _following_up().lists()
    for one in summaries:
        counts = one.counts
        progress = f"{counts.total():,} invited, {counts['started']:,} started, {counts['finished']:,} finished"
        reminder = f"  next reminder {at.astimezone():%Y-%m-%d %H:%M}" if (at := one.list.remind_at) else ""
        typer.echo(f"{one.list.id}  {one.list.form_id}  {progress}  until {one.list.last_day}{reminder}")
    if not summaries:
        typer.echo("Nobody is invited yet. Begin with: formtalk invite FORM FILE --out links.csv", err=True)


@app.command()
def show(number: Number) -> None:
    """Show each person of a list: their row, how far they are, and their mail."""
    roll = _following_up().roll(number)
    for one in roll.people:
        mail = [counted(one.mails, "mail"), *["stopped"] * bool(one.stopped_by)]
        if pending := roll.pending.get(one.id):
            mail.append(
                ("one failed" if pending.failed else "one waits") + f": {pending.trouble}" * bool(pending.trouble)
            )
        typer.echo(f"{one.row}  {one.progress:8}  {one.address or '-'}  {one.reference or ', '.join(mail)}")


@app.command()
def remind(
    number: Number,
    every: Annotated[int | None, typer.Option(help="Not now, but every so many days from now.")] = None,
    times: Annotated[int, typer.Option(help="How often, with --every.")] = 2,
) -> None:
    """Mail whoever has not finished."""
    from formtalk.service.inviting.inviting import Reminders

    following_up = _following_up()
    if every is None:
        send_queued(following_up.site, following_up.remind(number))
    else:
        following_up.schedule(number, Reminders(every, times))
        typer.echo("The reminders are scheduled. The web app, the API or `formtalk deliver` sends them.")


@app.command()
def stop(number: Number) -> None:
    """End a list's reminders, and take back the mail that has not gone yet."""
    typer.echo(f"No reminder is scheduled now. Taken back: {counted(_following_up().stop_mail(number), 'mail')}.")


def send_queued(site: "Site", queued: int) -> None:
    from formtalk.service.delivery.sending import Sender
    from formtalk.store.delivery.outbox import INVITATIONS

    outcomes = list(Sender(site).drain(INVITATIONS))
    typer.echo(f"Queued {counted(queued, 'mail')}; sent {sum(outcomes):,} from here.")
    if failed := outcomes.count(False):
        typer.echo(f"{failed:,} failed. The web app or `formtalk deliver` tries them again.", err=True)
        raise typer.Exit(1)


def _following_up() -> "FollowingUp":
    from formtalk.service.access import OPERATOR
    from formtalk.service.inviting.following_up import FollowingUp

    return FollowingUp(open_site(), OPERATOR)
