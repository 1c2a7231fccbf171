"""`formtalk doctor`"""

import typer


def doctor() -> None:
    """Try the configured model, forms, database and mail, and say what is wrong. Exits 1 if anything is."""
    from formtalk.service.operations.doctor import examine
    from formtalk.settings import load_settings

    findings = examine(load_settings())
    for finding in findings:
        typer.echo(f"{finding.subject}: {'ok' if finding.ok else 'PROBLEM'}. {finding.text}")
    raise typer.Exit(0 if all(finding.ok for finding in findings) else 1)
