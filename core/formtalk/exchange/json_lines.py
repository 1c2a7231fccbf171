"""Records as JSON Lines."""

import json
from pathlib import Path

from formtalk.drafts.answers import Answers, Mark
from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadFile
from formtalk.exchange.records_out.exported import (
    Export,
    Exported,
    PastVersion,
    address,
    located,
    marks_of,
    with_file_names,
)
from formtalk.forms.context import Context
from formtalk.forms.definition import Form
from formtalk.forms.record_model import Position

# JSON allows these inside a string, but many readers split lines at them.
_LINE_ENDS = ("\x85", "\u2028", "\u2029")


def write_json_lines(export: Export, path: Path) -> None:
    if export.labels:
        raise BadFile("JSON Lines has no headings to put labels in. Export to .csv or .xlsx instead.")
    encode = json.JSONEncoder(ensure_ascii=False).encode
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for record in export.records:
            line = encode(_line(record, export))
            for end in _LINE_ENDS:
                line = line.replace(end, f"\\u{ord(end):04x}")
            file.write(line + "\n")


def _line(record: Exported, export: Export) -> dict[str, object]:
    line: dict[str, object] = {
        "id": record.reference,
        "form": record.form.id,
        "version": record.version,
        "status": record.status,
        "created_at": export.local(record.created_at).isoformat(),
        "updated_at": export.local(record.updated_at).isoformat(),
        "values": with_file_names(record.form, record.values),
        "marks": _marks(record.marks),
        "form_version": record.form_version,
    }
    if export.follow_up:
        line |= {"assignee": record.assignee, "due_on": record.due_on and record.due_on.isoformat()}
    if export.evidence:
        line["evidence"] = _evidence(record.form, record.answers)
    if export.history:
        line["history"] = [_version(version, export) for version in record.history]
    return line


def _version(version: PastVersion, export: Export) -> dict[str, object]:
    values = Sheet(version.form, version.answers, Context(version.created_at)).values
    told: dict[str, object] = {
        "version": version.number,
        "author": version.author,
        "reason": version.reason,
        "created_at": export.local(version.created_at).isoformat(),
        "values": with_file_names(version.form, values),
        "marks": _marks(marks_of(version.form, version.answers)),
    }
    return told | {"evidence": _evidence(version.form, version.answers)} if export.evidence else told


def _marks(marks: dict[Position, Mark]) -> dict[str, Mark]:
    return {address(position): mark for position, mark in marks.items()}


def _evidence(form: Form, answers: Answers | None) -> dict[str, dict[str, str]]:
    return {
        address(one.position): {"source": one.entry.evidence.source, "quote": one.entry.evidence.quote}
        for one in located(form, answers)
    }
