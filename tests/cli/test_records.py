import gc
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from formtalk.cli.main import app
from tests.support.printing import text_of

ROWS = "Name;Email;Message\nAda;ada@example.org;Hello\nBo;nope;Hello\n"


@pytest.fixture(autouse=True)
def _file():
    Path("in.csv").write_text(ROWS)
    usual = gc.get_threshold()
    yield
    gc.set_threshold(*usual)


def run(line):
    return CliRunner().invoke(app, line.split())


def names():
    assert run("export contact --out out.jsonl").exit_code == 0
    return [json.loads(line)["values"]["name"] for line in Path("out.jsonl").read_text().splitlines()]


def test_a_refused_row_is_named_and_nothing_is_imported():
    result = run("import contact in.csv")
    assert (result.exit_code, names()) == (1, [])
    assert "Row 3, column “Email”: “nope” isn't a complete email address" in result.stderr


def test_the_good_rows_are_imported_when_asked_but_not_in_a_dry_run():
    assert "Would import 1 record" in run("import contact in.csv --skip-refused --dry-run").stdout
    assert names() == []
    assert (
        "Imported 1 record into contact, skipping 1 refused row." in run("import contact in.csv --skip-refused").stdout
    )
    assert names() == ["Ada"]


def test_records_are_exported_as_a_pdf():
    run("import contact in.csv --skip-refused")
    assert "1 record" in run("export contact --out out.pdf").stdout
    assert "Email ada@example.org" in text_of(Path("out.pdf").read_bytes())


def test_rows_that_are_here_already_are_skipped_when_asked():
    run("import contact in.csv --skip-refused")
    run("export contact --out out.csv")
    lines = Path("out.csv").read_text(encoding="utf-8").splitlines()
    added = "NEW-1," + lines[1].split(",", 1)[1].replace("Ada", "Bea")
    Path("out.csv").write_text("\n".join([*lines, added]), encoding="utf-8")
    assert "Copies among them: 1" in run("import contact out.csv --dry-run").stderr
    assert "Imported 1 record" in run("import contact out.csv --skip-existing").stdout
    assert sorted(names()) == ["Ada", "Bea"]


def test_an_export_corrects_its_records_only_under_the_flag():
    run("import contact in.csv --skip-refused")
    run("export contact --out out.csv --labels --timezone Asia/Tokyo")
    Path("out.csv").write_bytes(Path("out.csv").read_bytes().replace(b",Ada,", b",Ada King,"))
    assert "Imported 0 records" in run("import contact out.csv --skip-existing").stdout
    tried = run("import contact out.csv --update --dry-run").stdout
    assert tried.endswith("  Name: “Ada” → “Ada King”\nWould update 1 record; 0 unchanged.\n") and names() == ["Ada"]
    assert "Updated 1 record" in run("import contact out.csv --update --reason Married").stdout
    assert names() == ["Ada King"]


@pytest.mark.parametrize("name", ["out.csv", "OUT.XLSX"])
def test_an_export_moves_records_to_another_installation(name, monkeypatch):
    run("import contact in.csv --skip-refused")
    run(f"export contact --out {name}")
    monkeypatch.setenv("FORMTALK_DATABASE_URL", "sqlite:///other.db")
    result = run(f"import contact {name}")
    assert (result.exit_code, result.stderr, names()) == (0, "", ["Ada"])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("import contact nope.csv", "No such file"),
        ("import nope in.csv", "The forms are"),
        ("import contact in.csv --locale klingon", "isn't a locale"),
        ("import contact in.csv --update", "needs a --reason"),
        ("import contact in.csv --reason typos", "Add --update"),
        ("import contact in.csv --update --dry-run --skip-existing", "Choose one"),
        ("import contact in.csv --update --reason typos --skip-refused", "No row of in.csv has the id"),
        ("import task_log in.csv", "in.csv has no"),
        ("export contact --out out.docx", "must end in"),
        ("export contact --out out.pdf --history", "newest answers"),
        ("export contact --out nope/out.pdf", "can't be written"),
        ("export contact --out out.csv --timezone Mars/Base", "isn't a time zone"),
        ("export contact --out out.jsonl --labels", "has no headings"),
        ("export contact --out nope/out.csv", "can't be written"),
    ],
)
def test_a_command_that_cannot_go_on_says_why(line, words):
    run("import contact in.csv --dry-run")  # which makes the database
    result = run(line)
    assert (result.exit_code, words in result.stderr) == (2, True)
