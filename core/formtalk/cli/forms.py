"""`formtalk forms …`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from formtalk.cli.opening import open_site
from formtalk.errors import BadFile
from formtalk.text import counted, quoted

if TYPE_CHECKING:
    from formtalk.forms.definition import Form

app = typer.Typer(help="Work with form files.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(path: Annotated[Path, typer.Argument(help="A form file, or a folder of them.")]) -> None:
    """Check form files. Exits 1 if any has a fault."""
    from formtalk.forms.design_faults import findings
    from formtalk.service.catalog import read_catalog

    catalog = read_catalog(path)
    for form in catalog.forms.values():
        typer.echo(f"{form.id}: ok, {counted(len(form.fields), 'field')}")
        for doubt in findings(form):
            place = f"field {quoted('.'.join(doubt.trail))}, " if doubt.trail else ""
            typer.echo(f"  warning: {place}key {quoted(doubt.key)}: {doubt.text}")
        for unknown in sorted({one.form for one in form.next} - catalog.forms.keys()) if path.is_dir() else ():
            typer.echo(f"  warning: `next` names {quoted(unknown)}, which is not in this folder")
    for error in catalog.broken:
        typer.echo(str(error), err=True)
    if not catalog.forms and not catalog.broken:
        typer.echo(f"{path} holds no .yaml files.", err=True)
    raise typer.Exit(1 if catalog.broken or not catalog.forms else 0)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="An XLSForm, a REDCap data dictionary or a JSON Schema.")],
    out: Annotated[Path, typer.Option(help="The folder for the form files.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite form files that differ.")] = False,
) -> None:
    """Turn a form from another tool into form files, and list what could not carry over."""
    from formtalk.exchange.form_files.importing import import_forms
    from formtalk.forms.loading import form_as_yaml

    imported = {out / f"{one.form.id}.yaml": one for one in import_forms(file.name, file.read_bytes())}
    contents = {path: form_as_yaml(one.form).encode() for path, one in imported.items()}
    for path, content in contents.items():
        if not replace and path.exists() and path.read_bytes() != content:
            raise BadFile(f"{path} exists and differs, so nothing was written. Pass --replace to overwrite it.")
    out.mkdir(parents=True, exist_ok=True)
    for path, content in contents.items():
        path.write_bytes(content)
    for path, one in imported.items():
        typer.echo(f"{path}: {counted(len(one.form.fields), 'field')}, {counted(len(one.notes), 'note')}")
        for note in one.notes:
            typer.echo(f"  {note}")


@app.command()
def schema(
    form: Annotated[str, typer.Argument(help="A form's id, or a form file.")],
    out: Annotated[Path | None, typer.Option(help="The file to write. Printed if left out.")] = None,
) -> None:
    """Write the JSON Schema that a form's records fit."""
    from formtalk.exchange.form_files.json_schema.exporter import form_as_json_schema

    text = json.dumps(form_as_json_schema(_form_named(form)), indent=2, ensure_ascii=False)
    if out is None:
        typer.echo(text)
    else:
        out.write_text(text + "\n", encoding="utf-8")


def _form_named(name: str) -> "Form":
    from formtalk.service.catalog import read_catalog

    if not Path(name).is_file():
        return open_site().catalog.named(name)
    catalog = read_catalog(Path(name))
    if catalog.broken:
        raise catalog.broken[0]
    return next(iter(catalog.forms.values()))
