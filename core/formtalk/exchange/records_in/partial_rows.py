"""A file read as record imports are, where each row has only some answers: people to invite, or codes to print."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from formtalk.drafts.known_answers import can_be_known, vetted
from formtalk.errors import LimitReached
from formtalk.exchange.cells import Cell, formula_unguarded, heading_key
from formtalk.exchange.records_in.cell_reading import is_filler
from formtalk.exchange.records_in.conventions import Conventions
from formtalk.exchange.records_in.gathering import Gatherer, Refusal
from formtalk.exchange.records_in.headings import Names, Table
from formtalk.exchange.records_in.record_file import readings_told, rows_left_out
from formtalk.exchange.records_in.sheet_roles import find_tables
from formtalk.exchange.sheets import Row
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Values
from formtalk.text import listing, quoted, storable

Extras = Mapping[str, Collection[str]]
"""By name, the columns that a caller wants besides the fields, each with the headings that it may have, best first."""


@dataclass(frozen=True)
class PartialRow:
    number: int
    cells: list[str | int | float]
    """One under each heading, as the file has them."""
    values: Values
    extras: dict[str, str]


@dataclass
class PartialRows:
    headings: list[str]
    columns: dict[str, int]
    """Of the fields that are filled in, by name."""
    extra_columns: dict[str, int]
    rows: list[PartialRow] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def refused_rows(self) -> int:
        return len({(one.sheet, one.row) for one in self.refusals})

    def refuse(self, row: PartialRow, extra: str, cause: str) -> None:
        self.refusals.append(Refusal(row.number, self.headings[self.extra_columns[extra]], cause))
        self.refusals.sort(key=lambda one: one.row)


def read_partial_rows(
    form: Form, data: bytes, file_name: str, context: Context, extras: Extras, *, most: int, locale_given: bool
) -> PartialRows:
    """A column may be both a field's and an extra."""
    widened = _widened(form, extras)
    tables = find_tables(widened, data, file_name)
    table = tables.records
    if len(table.rows) > most:
        raise LimitReached(f"{file_name} has {len(table.rows):,} rows, and the limit is {most:,}. Split it into parts.")
    conventions = Conventions(widened, tables, context, locale_given=locale_given)
    gatherer = Gatherer(tables, conventions)
    filled = {one.name for one in form.fields if can_be_known(one)}
    headings = [storable(table.heading(column)) for column in range(table.width)]
    columns = {one.name: table.columns[one.name] for one in form.fields if one.name in table.columns.keys() & filled}
    found = PartialRows(headings, columns, dict(_extra_columns(headings, extras)))
    as_saved = {row.number: row for row in table.sheet.rows}
    for row in table.rows:
        gathered = gatherer.record(row)
        given = {name: value for name, value in gathered.values.items() if name in filled}
        given = {name: value for name, value in given.items() if form.by_name[name].choices or not is_filler(value)}
        faults = [(at, cause) for at, cause in gathered.faults if not at or at[0] in filled]
        values, unfit = vetted(form, {} if faults else given, context)
        faults += [((name,), cause) for name, cause in unfit.items()]
        found.refusals += [gathered.refusal(*fault, name_sheet=bool(tables.lists)) for fault in faults]
        if not faults:
            cells = _cells(table, as_saved[row.number])
            texts = {name: str(cells[column]) for name, column in found.extra_columns.items()}
            own = {name: text for name, text in texts.items() if text and not is_filler(text)}
            found.rows.append(PartialRow(row.number, cells, values, own))
    found.refusals += gatherer.orphans()
    used = {*columns.values(), *found.extra_columns.values(), *([table.id_column] if tables.lists else [])}
    if unused := [quoted(headings[one]) for one in sorted({*table.left_out, *table.columns.values()} - used)]:
        found.notes.append(f"Columns that fill in no field: {listing(unused, most=50)}.")
    found.notes += map(storable, [*rows_left_out(tables), *readings_told(tables, conventions, context)])
    return found


def _widened(form: Form, extras: Extras) -> Form:
    """With a field for each extra, so that a header which has only those is found too."""
    names = Names(form)
    free = ([heading for heading in headings if not names.match(heading)] for headings in extras.values())
    added = [Field(name=one[0].replace(" ", "_"), label=one[0], aliases=tuple(one[1:])) for one in free if one]
    return form.but(fields=(*form.fields, *added))


def _extra_columns(headings: list[str], extras: Extras) -> Iterator[tuple[str, int]]:
    keys = list(map(heading_key, headings))
    for name, spellings in extras.items():
        if key := next((key for key in map(heading_key, spellings) if key in keys), None):
            yield name, keys.index(key)


def _cells(table: Table, row: Row) -> list[str | int | float]:
    def kept(cell: Cell) -> str | int | float:
        if isinstance(cell, int | float):
            return cell
        return storable(formula_unguarded(str(cell)) if table.sheet.separator else str(cell))

    return [*map(kept, row.cells), *[""] * (table.width - len(row.cells))]
