"""`formtalk export` and `formtalk import`"""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from formtalk.cli.opening import open_site
from formtalk.errors import BadInput
from formtalk.text import counted, listing

FormId = Annotated[str, typer.Argument(help="The form's id.")]


def export(
    form: FormId,
    out: Annotated[Path, typer.Option(help="The file to write: .csv, .xlsx, .jsonl or .pdf.")],
    evidence: Annotated[bool, typer.Option("--evidence", help="Add where each value came from.")] = False,
    history: Annotated[bool, typer.Option("--history", help="Add every version, with who, when and why.")] = False,
    labels: Annotated[bool, typer.Option("--labels", help="Head the columns with labels, not names.")] = False,
    timezone: Annotated[str | None, typer.Option(help="The zone for times of saving, like Europe/London.")] = None,
) -> None:
    """Write a form's records to a file."""
    from formtalk.service.access import OPERATOR
    from formtalk.service.desk.exporting import Exporting
    from formtalk.store.desk.browsing import Selection

    exporting = Exporting(open_site(existing=True), OPERATOR)
    written = exporting.to_file(
        Selection(form), out, evidence=evidence, history=history, labels=labels, timezone=timezone
    )
    typer.echo(f"Exported {counted(written.records, 'record')} to {out}.")
    if beside := written.files[1:]:
        typer.echo(f"Beside it: {listing(file.name for file in beside)}.")


def import_records(
    form: FormId,
    file: Annotated[Path, typer.Argument(help="A .csv or .xlsx file whose columns are headed by name or label.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check the file, and save nothing.")] = False,
    skip_refused: Annotated[bool, typer.Option("--skip-refused", help="Save the good rows even so.")] = False,
    skip_existing: Annotated[bool, typer.Option("--skip-existing", help="Make no copy of a record here.")] = False,
    locale: Annotated[str | None, typer.Option(help="How the file writes dates and numbers, like en-GB.")] = None,
    update: Annotated[bool, typer.Option("--update", help="Correct each record whose id a row has.")] = False,
    reason: Annotated[str, typer.Option(help="Why records are corrected, for their history.")] = "",
) -> None:
    """Add or correct records from a file. If any row is refused, nothing is saved and the status is 1."""
    from formtalk.exchange.sheets import FILE_BYTES
    from formtalk.service.access import OPERATOR
    from formtalk.service.desk.importing import Importing

    if update and skip_existing:
        raise BadInput("--update corrects the records that are here, and --skip-existing leaves them. Choose one.")
    if reason and not update:
        raise BadInput("--reason is for corrections. Add --update to make them.")
    if update and not (dry_run or reason.strip()):
        raise BadInput("--update needs a --reason, which goes into each record's history. --dry-run needs none.")
    gc.set_threshold(100_000)  # the rows all stay alive, and the usual threshold has them searched over and over
    with file.open("rb") as opened:
        data = opened.read(FILE_BYTES + 1)
    importing = Importing(open_site(), OPERATOR)
    with _bar("Checking") as progress:
        preview = importing.check(form, data, file.name, locale=locale, update=update, progress=progress)
    incoming = preview.incoming
    for line in (*incoming.notes, *incoming.refusals):
        typer.echo(str(line), err=True)
    if update and not incoming.compared:
        raise BadInput(f"No row of {file.name} has the id of a record here. Leave out --update to add them all.")
    for one in incoming.corrections:
        typer.echo(f"Row {one.row}, record {one.reference}:")
        for difference in one.differences:
            typer.echo(f"  {difference}")
    good = counted(len(preview.to_save(skip_existing)), "record")
    refused = counted(incoming.refused_rows, "refused row")
    if incoming.refusals and not (skip_refused and (incoming.accepted or incoming.corrections)):
        rest = "the rest" if incoming.corrections else good if incoming.accepted else ""
        way_on = f"Mend the file, or add --skip-refused to import {rest}." if rest else ""
        typer.echo(f"Nothing was imported: the file has {refused}. {way_on}".strip(), err=True)
        raise typer.Exit(1)
    if not dry_run:
        with _bar("Saving") as progress:
            importing.save(
                preview, skip_refused=skip_refused, skip_existing=skip_existing, reason=reason, progress=progress
            )
    skipping = f", skipping {refused}" if incoming.refusals else ""
    if update:
        corrected = counted(len(incoming.corrections), "record")
        typer.echo(f"{'Would update' if dry_run else 'Updated'} {corrected}; {incoming.unchanged:,} unchanged.")
    if incoming.accepted or incoming.refusals or not update:
        typer.echo(f"{'Would import' if dry_run else 'Imported'} {good} into {preview.form.id}{skipping}.")
    if preview.existing and not skip_existing:
        ways = "--skip-existing leaves those out, and --update corrects their records instead."
        typer.echo(f"Copies among them: {len(preview.existing):,}. {ways}", err=True)


@contextmanager
def _bar(label: str) -> Iterator[Callable[[int, int], None]]:
    with typer.progressbar(length=100, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield lambda done, total: bar.update(100 * done // total - bar.pos)
        bar.update(100 - bar.pos)
