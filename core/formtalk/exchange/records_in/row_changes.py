"""What a row says that its record does not. A field with no column, and a cell that is as it left, change nothing."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from itertools import count

from formtalk.drafts.answers import Answers, Change, Entry, Evidence, field_at, is_inside, path_in
from formtalk.drafts.carrying import in_names_of, to_version
from formtalk.drafts.sheet import Sheet
from formtalk.errors import InvalidValue
from formtalk.exchange import cells
from formtalk.exchange.cells import Cell
from formtalk.exchange.records_in.gathering import Gathered
from formtalk.exchange.records_in.sheet_roles import Tables
from formtalk.exchange.records_out.exported import file_name, marks_of
from formtalk.exchange.records_out.layout import value_cell, with_marks
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value, Values
from formtalk.forms.record_model import Position
from formtalk.forms.values import clean
from formtalk.text import quoted

_IMPORTED = Evidence(source="imported")
_NO_RESULT = re.compile(r"NaN|#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)")


@dataclass
class Found:
    changes: list[Change] = field(default_factory=list)
    faults: list[tuple[Position, str]] = field(default_factory=list)
    places: dict[str, Position] = field(default_factory=dict)
    """By path, where each field and item that the file covers stands in it."""

    def __len__(self) -> int:
        return len(self.changes) + len(self.faults)

    def add(self, other: "Found") -> None:
        self.changes += other.changes
        self.faults += other.faults
        self.places |= other.places


class RowChanges:
    """A row against one version of its record, which is carried to the form that the file is read by."""

    def __init__(self, gathered: Gathered, tables: Tables, form: Form, answers: Answers, context: Context) -> None:
        newest = tables.records.owner
        assert isinstance(newest, Form)
        self.carried = to_version(form, answers, newest, context)
        self._gathered, self._tables, self._context = gathered, tables, context
        self._saved_form, self._saved = in_names_of(newest, form, answers)
        self._held, self._items = self.carried.answers.entries, self.carried.answers.items_by_list()
        self._new_ids = count(self.carried.answers.last_item_id + 1)
        self.found = self._within(newest, gathered.values, (), "")

    def _within(self, owner: Form | Field, values: Values, at: Position, item: str) -> Found:
        found = Found(faults=self._faults_at(at))
        table, _, in_json = self._gathered.origin(at)
        for one in (one for one in owner.fields if not one.compute):
            here, path = (*at, one.name), path_in(item, one.name)
            has_sheet = here[::2] in self._tables.lists
            if not (in_json or has_sheet or one.name in table.columns):
                continue
            found.places[path] = here
            if not has_sheet and self._is_as_exported(values.get(one.name), here, path):
                continue
            if faults := self._faults_at(here):
                found.faults += faults
                continue
            try:
                before, after = self._held.get(path), self._entry(one, values.get(one.name), here, path)
            except InvalidValue as refusal:
                found.faults.append((here, str(refusal)))
                continue
            if before is not after and not (before and before.says_the_same(after)):
                found.changes.append(Change(path=path, before=before, after=after))
            if one.is_list:
                found.add(self._list(one, values.get(one.name, []), here, path))
        return found

    def _entry(self, one: Field, given: object, here: Position, path: str) -> Entry | None:
        held = self._held.get(path)
        if mark := self._gathered.marks.get(here):
            return Entry(mark=mark, evidence=_IMPORTED)
        if name := self._gathered.files.get(here):
            if held and held.value and name == file_name(str(held.value)):
                return held
            raise InvalidValue(f"The record has no file {quoted(name)} there, and a file can only be uploaded.")
        if held and _NO_RESULT.fullmatch(cell := str(self._cell(here))):
            raise InvalidValue(f"{quoted(cell)} is what a failed formula leaves. Give a value, or empty the cell.")
        if given is None or one.is_list:
            return None
        if held and self._is_spoilt_code(one, held.value, here):
            raise InvalidValue(
                f"The record has {quoted(held.value)}, which a spreadsheet has turned into the number {quoted(given)}."
                " Correct an .xlsx export, in which it stays text."
            )
        return Entry(value=clean(one, given, self._context), evidence=_IMPORTED)

    def _list(self, one: Field, given: list[Values], at: Position, path: str) -> Found:
        """A file counts items, so each is paired with the held item that it is most like, and a removal shifts none."""
        held = self._items.get(path, [])
        paired = {
            n: (item, found)
            for n, (values, item) in enumerate(zip(given, held, strict=False))
            if not (found := self._within(one, values, (*at, n), item))
        }
        free = {item: place for place, item in enumerate(held) if place not in paired}
        tried = [
            (self._within(one, values, (*at, n), item), n, item)
            for n, values in enumerate(given)
            if n not in paired
            for item in free
        ]
        for found, n, item in sorted(tried, key=lambda pair: (len(pair[0]), abs(pair[1] - free[pair[2]]))):
            if n not in paired and item in free and (free[item] == n or self._keeps_some(found, item)):
                paired[n] = item, found
                del free[item]
        gone = (inner for item in free for inner in self._held if is_inside(inner, item))
        whole = Found([Change(path=inner, before=self._held[inner]) for inner in gone])
        for n, values in enumerate(given):
            if n not in paired:
                item = f"{path}[{next(self._new_ids)}]"
                whole.changes.append(Change(path=item, after=Entry(evidence=_IMPORTED)))
                paired[n] = item, self._within(one, values, (*at, n), item)
            whole.places[paired[n][0]] = (*at, n)
            whole.add(paired[n][1])
        return whole

    def _keeps_some(self, found: Found, item: str) -> bool:
        changed = {change.path for change in found.changes}
        return not found or any(path in self._held and path not in changed for path in found.places if path != item)

    def _faults_at(self, at: Position) -> list[tuple[Position, str]]:
        """With those inside a cell of JSON that could not be read."""
        is_cell = len(self._gathered.origin(at)[2]) == 1
        return [one for one in self._gathered.faults if one[0] == at or (is_cell and one[0][: len(at)] == at)]

    def _cell(self, here: Position) -> Cell | None:
        """None inside JSON, and where a list has no column."""
        table, row, rest = self._gathered.origin(here)
        column = table.columns.get(str(rest[0])) if len(rest) == 1 else None
        cell = None if column is None else row.cell(column)
        return cells.formula_unguarded(cell) if isinstance(cell, str) and table.sheet.separator else cell

    def _is_as_exported(self, given: object, here: Position, path: str) -> bool:
        """Such a cell stands, though the form may since have come to refuse its value, or to mean another by it."""
        saved, cell = field_at(self._saved_form, path), self._cell(here)
        if saved is None or cell == "":
            return False
        if saved.is_list:
            return cell is not None and self._is_list_as_exported(saved, cell, path)
        entry = self._saved.entries.get(path)
        if entry is None or entry.value is None:
            return False
        if cell is not None and _composed(cell) == _composed(value_cell(saved, entry.value)):
            return True
        with suppress(InvalidValue):
            return given is not None and not saved.is_file and clean(saved, given, self._context) == entry.value
        return False

    def _is_list_as_exported(self, saved: Field, cell: Cell, path: str) -> bool:
        """A workbook's cell only counts the items, whose sheet may have been left behind."""
        if str(cell) == str(len(self._saved.items_by_list().get(path, ()))):
            return True
        if path == saved.name and saved != self._tables.records.owner.by_name[path]:
            items = Sheet(self._saved_form, self._saved, self._context).values.get(path, [])
            with suppress(ValueError, RecursionError):
                marks = marks_of(self._saved_form, self._saved)
                return bool(json.loads(str(cell)) == with_marks(saved, items, (path,), marks))
        return False

    def _is_spoilt_code(self, one: Field, held: Value | None, here: Position) -> bool:
        """Excel opens the 007 of a CSV file as 7, and a long code as 1.23457E+15. A workbook's text is as typed."""
        cell, in_workbook = self._cell(here), not self._gathered.origin(here)[0].sheet.separator
        if (
            one.type not in ("text", "long_text", "barcode")
            or not str(held).isdecimal()
            or (in_workbook and isinstance(cell, str))
        ):
            return False
        with suppress(InvalidOperation):
            number, code = Decimal(str(cell).replace(",", ".")), Decimal(str(held))
            rounded = "E+" in str(cell).upper() or (len(str(held)) > 15 and str(cell)[15:].strip("0") == "")
            return str(cell) != held and (number == code or (rounded and abs(number - code) * 100 < code))
        return False


def _composed(cell: Cell) -> str:
    """Some programs save an accent apart from its letter, which is no correction."""
    return unicodedata.normalize("NFC", str(cell))
