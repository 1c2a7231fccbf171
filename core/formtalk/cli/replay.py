"""`formtalk replay`"""

import sys
from collections import Counter
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from formtalk.text import counted


def replay(
    cases: Annotated[Path, typer.Argument(help="A JSON Lines file of cases.")],
    forms: Annotated[Path | None, typer.Option(help="The folder of forms. Default: FORMTALK_FORMS_DIR.")] = None,
    out: Annotated[Path | None, typer.Option(help="Where to write the results. Default: standard output.")] = None,
    max_rounds: Annotated[
        int | None,
        typer.Option(min=0, max=10, help="How often a model's critic may read a draft. Default: the form's."),
    ] = None,
) -> None:
    """Run conversation tests, with the model if one is set. Exits 1 if any case is not met. Touches no database."""
    from formtalk.model.assistant import assistant_from
    from formtalk.model.sentence_model import sentence_loader
    from formtalk.service.capture.engines import engine_for
    from formtalk.service.capture.replay import is_met, read_cases, run_case
    from formtalk.service.catalog import read_catalog
    from formtalk.settings import load_settings

    settings = load_settings()
    catalog = read_catalog(forms or settings.forms_dir)
    loaded, missed = read_cases(cases, catalog), []
    loader = sentence_loader(settings)
    if loader.load() is None:
        typer.echo(f"Running without the sentence model. {loader.standing.text}", err=True)
    make_engine = partial(engine_for, assistant=assistant_from(settings), loader=loader, max_rounds=max_rounds)
    failures: Counter[str] = Counter()
    with out.open("w", encoding="utf-8") if out else nullcontext(sys.stdout) as results:
        for case in loaded:
            result = run_case(case, catalog.form(case.form), make_engine, list(catalog.forms.values()))
            print(result.model_dump_json(), file=results)
            failures.update(result.model_failures)
            missed += [] if is_met(case, result) else [case.id]
    for cause, turns in failures.most_common():
        typer.echo(f"On {counted(turns, 'turn')} the model was of no use: {cause}", err=True)
    for case_id in missed[:20]:
        typer.echo(f"Not met: {case_id}", err=True)
    typer.echo(f"{len(loaded) - len(missed):,} of {len(loaded):,} cases met.", err=True)
    raise typer.Exit(1 if missed else 0)
