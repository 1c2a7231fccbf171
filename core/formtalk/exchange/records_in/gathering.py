"""A record's values gathered from its row and from the rows of its list items, with where each stood."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from formtalk.drafts.answers import Mark
from formtalk.errors import InvalidValue
from formtalk.exchange import cells
from formtalk.exchange.records_in.cell_reading import Marked, Reader, reader_for
from formtalk.exchange.records_in.conventions import Conventions
from formtalk.exchange.records_in.headings import Table, column_letters
from formtalk.exchange.records_in.sheet_roles import Tables
from formtalk.exchange.records_out.exported import address
from formtalk.exchange.records_out.layout import ListPath
from formtalk.exchange.sheets import Row
from formtalk.forms.definition import Field, Values
from formtalk.forms.record_model import Position
from formtalk.text import counted, quoted, storable

_Key = tuple[str, ...]
"""A record's id, then the numbers of the items on the way down."""


@dataclass(frozen=True)
class Refusal:
    row: int
    column: str
    """Its heading; empty where the cause is the row as a whole."""
    cause: str
    sheet: str = ""
    """Named only where several were read."""

    def __str__(self) -> str:
        row = f"Sheet {quoted(self.sheet)}, row {self.row}" if self.sheet else f"Row {self.row}"
        return f"{row}, column {quoted(self.column)}: {self.cause}" if self.column else f"{row}: {self.cause}"


@dataclass(slots=True)
class Gathered:
    origins: dict[Position, tuple[Table, Row]]
    """The row of the record, and of each item that has one."""
    values: Values = field(default_factory=dict)
    marks: dict[Position, Mark] = field(default_factory=dict)
    faults: list[tuple[Position, str]] = field(default_factory=list)
    files: dict[Position, str] = field(default_factory=dict)
    """The names of attached files, which are all that a spreadsheet has of them."""

    def origin(self, position: Position) -> tuple[Table, Row, Position]:
        """The nearest row that holds a value, and the rest of the way to it."""
        length = next(length for length in range(len(position), -1, -1) if position[:length] in self.origins)
        return *self.origins[position[:length]], position[length:]

    def refusal(self, position: Position, cause: str, *, name_sheet: bool) -> Refusal:
        table, row, rest = self.origin(position)
        column = table.columns.get(str(rest[0])) if rest else None
        heading = table.heading(column) if column is not None else str(rest[0]) if rest else ""
        cause = f"{address(rest)}: {cause}" if len(rest) > 1 else cause
        return Refusal(row.number, storable(heading), storable(cause), table.sheet.name if name_sheet else "")


class Gatherer:
    def __init__(self, tables: Tables, conventions: Conventions) -> None:
        self._tables = {(): tables.records, **tables.lists}
        self._readers = {path: _readers(table, conventions) for path, table in self._tables.items()}
        self._waiting = {path: _by_holder(table, len(path)) for path, table in tables.lists.items()}
        self._seen: dict[tuple[ListPath, _Key], int] = {}
        self._has_lists = any(one.is_list for one in tables.records.owner.fields)

    def record(self, row: Row) -> Gathered:
        gathered = Gathered({})
        gathered.values = self._row(gathered, (), row, ())
        return gathered

    def orphans(self) -> Iterator[Refusal]:
        """Once every record is gathered: the rows of items that none of them took."""
        for path, waiting in self._waiting.items():
            table = self._tables[path]
            for key, rows in waiting.items():
                holder = f"item {'.'.join(key[1:])} in a record" if key[1:] else "record"
                cause = storable(f"This file has no {holder} with the id {quoted(key[0])}.")
                yield from (
                    Refusal(row.number, table.heading(table.id_column or 0), cause, table.sheet.name) for row in rows
                )

    def _row(self, gathered: Gathered, path: ListPath, row: Row, at: Position) -> Values:
        table, filled = self._tables[path], row.cells
        values: Values = {}
        gathered.origins[at] = table, row
        if len(filled) > len(table.header.cells) and any(extra := filled[len(table.header.cells) :]):
            column = len(table.header.cells) + next(index for index, cell in enumerate(extra) if cell)
            cause = (
                f"It has more cells than the header: {quoted(filled[column])} is in column {column_letters(column)}."
            )
            gathered.faults.append((at, f"{cause} Text with a {quoted(table.sheet.separator)} needs quotation marks."))
        for one, column, read in self._readers[path]:
            if column < len(filled) and filled[column] != "":
                try:
                    self._put(gathered, values, one, read(filled[column]), at)
                except InvalidValue as refusal:
                    gathered.faults.append(((*at, one.name), str(refusal)))
        if self._has_lists:
            self._add_lists(gathered, values, path, row, at)
        return values

    def _put(self, gathered: Gathered, values: Values, one: Field, given: Any, at: Position) -> None:
        if isinstance(given, Marked):
            gathered.marks[*at, one.name] = given.mark
        elif given is None or given == "":
            return
        elif one.is_file:
            gathered.files[*at, one.name] = str(given)
        elif not one.is_list:
            values[one.name] = given
        elif isinstance(given, list):
            values[one.name] = [self._item(gathered, one, item, (*at, one.name, n)) for n, item in enumerate(given)]
        elif type(given) is int and gathered.origin(at)[2] == ():
            values[one.name] = _Count(given)
        else:
            raise InvalidValue(f"{one.label} must be a list.")

    def _item(self, gathered: Gathered, owner: Field, item: object, at: Position) -> Values:
        """An item given as JSON, whose values are in their JSON form."""
        if not isinstance(item, dict):
            raise InvalidValue(f"Each item of {owner.label} must be a JSON object.")
        values: Values = {}
        for name, given in item.items():
            renamed = (one for one in owner.fields if name in one.was and one.name not in item)
            if (one := owner.by_name.get(name) or next(renamed, None)) is None:
                raise InvalidValue(f"{owner.label} has no field called {quoted(name)}.")
            marks = [Marked(mark) for mark in cells.MARK_CELLS if given == {"mark": mark}]
            if not one.compute:
                self._put(gathered, values, one, marks[0] if marks else given, at)
        return values

    def _add_lists(self, gathered: Gathered, values: Values, path: ListPath, row: Row, at: Position) -> None:
        table = self._tables[path]
        key = _key(table, row, len(path))
        holds_items = key[0] and any(inner[:-1] == path for inner in self._waiting)
        if holds_items and (first := self._seen.setdefault((path, key), row.number)) != row.number:
            gathered.faults.append((at, f"Row {first} has the same id, so their items can't be told apart."))
        for one in (one for one in table.owner.fields if one.is_list):
            inner, given = (*path, one.name), values.get(one.name)
            rows = self._waiting.get(inner, {}).pop(key, []) if key[0] else []
            if not rows and not isinstance(given, _Count):
                continue
            if given is not None and given != _Count(len(rows)):
                gathered.faults.append(((*at, one.name), self._miscount(inner, given, len(rows))))
            values[one.name] = [self._row(gathered, inner, item, (*at, one.name, n)) for n, item in enumerate(rows)]

    def _miscount(self, path: ListPath, given: object, found: int) -> str:
        if not isinstance(given, _Count):
            return "Its items are given twice: here, and on the list's own sheet."
        where = f"the sheet {quoted(self._tables[path].sheet.name)} has {found}" if path in self._tables else None
        return f"This counts {counted(given.items, 'item')}, but {where or 'the file has no sheet that lists them'}."


@dataclass(frozen=True)
class _Count:
    items: int


def _readers(table: Table, conventions: Conventions) -> list[tuple[Field, int, Reader]]:
    given = (one for one in table.owner.fields if one.name in table.columns and not one.compute)
    return [(one, table.columns[one.name], reader_for(one, table, conventions)) for one in given]


def _key(table: Table, row: Row, depth: int) -> _Key:
    return tuple(str(row.cell(column)) for column in (table.id_column, *table.item_columns[:depth]))


def _by_holder(table: Table, depth: int) -> dict[_Key, list[Row]]:
    """A list's rows under the key of the record or item that holds them, in the order of their numbers."""
    found: dict[_Key, list[Row]] = {}
    for row in sorted(table.rows, key=lambda row: _key(table, row, depth)[-1].zfill(9)):
        found.setdefault(_key(table, row, depth - 1), []).append(row)
    return found
