"""`formtalk deliver`"""

import typer

from formtalk.cli.opening import open_site


def deliver() -> None:
    """Send the webhooks and mails that are due, and stop. The web app and the API do this by themselves."""
    from formtalk.service.delivery.sending import Sender

    sender = Sender(open_site())
    delivered, failed = sender.send_due()
    sender.site.housekeeping.run_if_due()
    typer.echo(f"{delivered} delivered, {failed} failed.")
    if failed:
        raise typer.Exit(1)
