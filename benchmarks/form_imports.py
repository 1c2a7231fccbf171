"""How many skip rules of published forms carry over, and how long a large form takes to import.

python -m benchmarks.form_imports FOLDER
"""

import csv
import re
import sys
import time
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple

import xlsxwriter

from formtalk.errors import BadFile
from formtalk.exchange.form_files.assembly import ImportedForm
from formtalk.exchange.form_files.importing import SUFFIXES, import_forms
from formtalk.exchange.form_files.redcap.importer import find_dictionary
from formtalk.exchange.form_files.xlsform.book import read_book
from formtalk.exchange.sheets import read_sheets

_ELSEWHERE = re.compile("outside the form|of the instrument|another event")


class Counts(NamedTuple):
    rules: int
    own: int
    """Those that read only their own form."""
    carried: int


def skip_rules(name: str, content: bytes, imported: list[ImportedForm] | None = None) -> Counts:
    """A rule counts as lost if its row has any note about a skip rule."""
    sheets = read_sheets(content, name)
    book = read_book(name, sheets)
    table = book.survey if book else find_dictionary(name, sheets)
    notes = [note for one in imported or import_forms(name, content) for note in one.notes if "skip rule" in note.text]
    places = {line.place for line in (table.lines if table else ()) if line["relevant"] or line["branching"]}
    foreign = {note.place for note in notes if _ELSEWHERE.search(note.text)}
    lost = {note.place for note in notes} - foreign
    return Counts(len(places), len(places - foreign), len(places - foreign) - len(lost))


def dictionary_around(rules: list[str]) -> bytes:
    """One instrument with a field for each rule, and the fields that the rules read."""
    codes: dict[str, set[str]] = {}
    for name, code in re.findall(r"\[(\w+)(?:\((\w+)\))?\](?!\[)", "\n".join(rules)):
        codes.setdefault(name, set()).update([code] if code else [])
    rows = [["field_name", "form_name", "field_type", "select_choices_or_calculations", "branching_logic"]]
    for name, own in codes.items():
        choices = " | ".join(f"{code}, Choice {code}" for code in sorted(own or {"0", "1", "2"}))
        rows.append([name, "all", "checkbox" if own else "radio", choices, ""])
    rows += [[f"rule_{number}", "all", "text", "", rule] for number, rule in enumerate(rules)]
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def large_workbook(questions: int, villages: int) -> bytes:
    content = BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        survey = [["type", "name", "label", "relevant", "choice_filter"], ["select_one district", "q0", "District"]]
        survey += [["select_one village", "q1", "Village", "", "district = ${q0}"]]
        survey += [["integer", f"q{n}", f"Question {n}", f"${{q{n - 1}}} != ''"] for n in range(2, questions)]
        choices = [["list_name", "name", "label", "district"], *(["district", f"d{n}", f"D {n}"] for n in range(100))]
        choices += [["village", f"v{n}", f"Village {n}", f"d{n % 100}"] for n in range(villages)]
        for name, rows in (("survey", survey), ("choices", choices)):
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return content.getvalue()


def main(folder: Path) -> None:
    totals: dict[str, list[Counts]] = {}
    for path in sorted(folder.rglob("*")):
        try:
            if path.name == "branching_rules.txt":
                totals[path.name] = [skip_rules("rules.csv", dictionary_around(path.read_text().splitlines()))]
            elif path.suffix in SUFFIXES and path.suffix != ".json":
                found = skip_rules(path.name, path.read_bytes())
                totals.setdefault(path.parent.name, []).append(found)
        except BadFile as error:
            print(f"refused: {error}")
    for name, counts in totals.items():
        print(f"{name}: {len(counts)} files, {Counts(*map(sum, zip(*counts, strict=True)))}")
    content, start = large_workbook(1_000, 5_000), time.process_time()
    imported: ImportedForm = import_forms("large.xlsx", content)[0]
    print(
        f"{len(imported.form.fields):,} questions, 5,000 filtered choices: {time.process_time() - start:.1f} s of CPU"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
