"""Records laid out as rows: one table for the records, one for each list, and the codebook, evidence and history."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, Protocol

from formtalk.drafts.answers import Mark
from formtalk.exchange import cells
from formtalk.exchange.cells import Cell
from formtalk.exchange.records_out import codebook
from formtalk.exchange.records_out.exported import Export, Exported, Located, address, file_name, located
from formtalk.forms.definition import Field, Form, Values, lineages
from formtalk.forms.field_types.attachments import attachment_name
from formtalk.forms.record_model import Position
from formtalk.forms.values import type_of

AddRow = Callable[[Sequence[Cell]], None]
ListPath = tuple[str, ...]
"""The names of a list and of the lists around it, outermost first. The records themselves have the empty one."""

_NAME_LENGTH = 25  # a sheet's name has at most 31 characters, and an overflow sheet adds " (2)"
_EVIDENCE_HEADINGS = ("id", "field", "value", "source", "quote")
_HISTORY_HEADINGS = ("id", "version", "created_at", "author", "reason", "field", "before", "after")


class Book(Protocol):
    """Where tables go: the sheets of a workbook, or CSV files."""

    lists_in_cells: bool
    """Whether a list's cell holds its items as JSON, so that the first table stands alone, or just counts them."""

    def table(self, name: str, headings: Sequence[str]) -> AddRow: ...


@dataclass(frozen=True)
class _Table:
    names: list[str]
    add: AddRow


class Layout:
    def __init__(self, export: Export, book: Book) -> None:
        self._export, self._book = export, book
        self._names = {name.casefold() for name in (cells.CODEBOOK, cells.EVIDENCE, cells.HISTORY, "History")}
        self._last = (*cells.FOLLOW_UP_COLUMNS * export.follow_up, *[cells.FORM_VERSION] * export.form_versions)
        self._codebook: list[list[Cell]] = []
        self._tables = {path: self._table(path, columns) for path, columns in _columns(export.forms).items()}

    def write(self) -> None:
        describe = self._book.table(cells.CODEBOOK, codebook.HEADINGS)
        for row in self._codebook:
            describe(row)
        evidence = self._book.table(cells.EVIDENCE, _EVIDENCE_HEADINGS) if self._export.evidence else None
        headings = [cells.own_heading(one, [], self._export.zone) for one in _HISTORY_HEADINGS]
        history = self._book.table(cells.HISTORY, headings) if self._export.history else None
        for record in self._export.records:
            own: list[Cell] = [record.reference, record.version, record.status]
            own += [_clock(self._export, record.created_at), _clock(self._export, record.updated_at)]
            self._add(record, record.form, record.values, (), own)
            for add, rows in ((evidence, _evidence_rows), (history, partial(_history_rows, self._export))):
                if add:
                    for row in rows(record):
                        add(row)

    def _table(self, path: ListPath, columns: dict[str, list[Field]]) -> _Table:
        name = self._unused(".".join(path) or cells.RECORDS)
        fields = [field for versions in columns.values() for field in versions]
        zone, newest = self._export.zone, [versions[0] for versions in columns.values()]
        headings = cells.label_headings(newest) if self._export.labels else list(columns)
        own = {cells.own_heading(one, fields, zone): one for one in (("id",) if path else cells.RECORD_COLUMNS)}
        own |= {".".join(path[: depth + 1]) + cells.ITEM_SUFFIX: "item" for depth in range(len(path))}
        present = {tuple(field.name for field in lineage) for lineage in lineages(self._export.forms[0])}
        self._codebook += [codebook.own_row(name, heading, meaning, zone) for heading, meaning in own.items()]
        self._codebook += [
            codebook.field_row(name, heading, one, (*path, one[0].name) in present)
            for heading, one in zip(headings, columns.values(), strict=True)
        ]
        last = {cells.own_heading(one, fields): one for one in (() if path else self._last)}
        self._codebook += [codebook.own_row(name, heading, meaning, zone) for heading, meaning in last.items()]
        return _Table(list(columns), self._book.table(name, [*own, *headings, *last]))

    def _unused(self, wanted: str) -> str:
        name, number = re.sub(r"[^\w.]", "_", wanted).encode()[-_NAME_LENGTH:].decode(errors="ignore"), 1
        stem = name[: _NAME_LENGTH - 5]
        while name.casefold() in self._names:
            name = f"{stem}-{(number := number + 1)}"
        self._names.add(name.casefold())
        return name

    def _add(self, record: Exported, owner: Form | Field, values: Values, at: Position, own: list[Cell]) -> None:
        table = self._tables[tuple(map(str, at[::2]))]
        answers = (self._cell(record, owner.by_name.get(name), values, at) for name in table.names)
        table.add([*own, *answers, *(getattr(record, one) or "" for one in (() if at else self._last))])
        for name, items in values.items():
            if isinstance(items, list) and (field := owner.by_name[name]).is_list:
                for index, item in enumerate(items):
                    numbers: list[Cell] = [int(step) + 1 for step in (*at[1::2], index)]
                    self._add(record, field, item, (*at, name, index), [record.reference, *numbers])

    def _cell(self, record: Exported, field: Field | None, values: Values, at: Position) -> Cell:
        if field is None:
            return ""
        if field.name not in values:
            mark = record.marks.get((*at, field.name))
            return cells.MARK_CELLS[mark] if mark else ""
        if not field.is_list:
            return value_cell(field, values[field.name])
        if not self._book.lists_in_cells:
            return len(values[field.name])
        return json.dumps(with_marks(field, values[field.name], (*at, field.name), record.marks), ensure_ascii=False)


def _columns(forms: Sequence[Form]) -> dict[ListPath, dict[str, list[Field]]]:
    """Each table's columns, with every definition that the field has had. Removed fields come last."""
    tables: dict[ListPath, dict[str, list[Field]]] = {}
    for form in forms:
        for *lists, field in lineages(form):
            tables.setdefault(tuple(one.name for one in lists), {}).setdefault(field.name, []).append(field)
    return tables


def value_cell(field: Field, value: Any) -> Cell:
    """By the record's own version of the form, so that a retyped field's old values stay as they were saved."""
    kind = type_of(field)
    if kind.family == "choices":
        return cells.choices_cell(value, field)
    if kind.family == "location":
        return str(kind.native(value))
    several = value if kind.family == "files" else [value]
    native: Cell = "; ".join(map(attachment_name, several)) if field.is_file else kind.native(value)
    return cells.mark_guarded(native) if isinstance(native, str) else native


def with_marks(field: Field, items: list[Values], at: Position, marks: dict[Position, Mark]) -> list[Values]:
    def shown(inner: Field, item: Values, here: Position) -> Any:
        if here in marks:
            return {"mark": marks[here]}
        value = item[inner.name]
        if inner.is_list:
            return with_marks(inner, value, here, marks)
        return file_name(value) if inner.is_file else value

    return [
        {
            inner.name: shown(inner, item, (*at, index, inner.name))
            for inner in field.fields
            if inner.name in item or (*at, index, inner.name) in marks
        }
        for index, item in enumerate(items)
    ]


def _entry_cell(one: Located | None) -> Cell:
    if one is None:
        return ""
    return cells.MARK_CELLS[one.entry.mark] if one.entry.mark else value_cell(one.field, one.entry.value)


def _evidence_rows(record: Exported) -> Iterator[list[Cell]]:
    for one in located(record.form, record.answers):
        evidence = one.entry.evidence
        yield [record.reference, address(one.position), _entry_cell(one), evidence.source, evidence.quote.strip()]


def _history_rows(export: Export, record: Exported) -> Iterator[list[Cell]]:
    """A row for each value that a version changed. Items are followed by id, so a removal shifts nothing."""
    before: dict[str, Located] = {}
    for version in record.history:
        after = {one.path: one for one in located(version.form, version.answers)}
        changes: list[list[Cell]] = [
            [address(one.position), _entry_cell(before.get(path)), _entry_cell(after.get(path))]
            for path, one in (before | after).items()
            if not (path in before and path in after and before[path].entry.says_the_same(one.entry))
        ]
        saved = _clock(export, version.created_at)
        for change in changes or [[]]:
            yield [record.reference, version.number, saved, version.author, version.reason, *change]
        before = after


def _clock(export: Export, moment: datetime) -> datetime:
    return export.local(moment).replace(tzinfo=None)
