"""A file read as records of one form: those that pass, those that are refused, and what else a person should know."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from formtalk.exchange.records_in.conventions import Conventions
from formtalk.exchange.records_in.correcting import Correction, Corrector, Held, Lookup
from formtalk.exchange.records_in.gathering import Gatherer, Refusal
from formtalk.exchange.records_in.headings import Table
from formtalk.exchange.records_in.moments import has_year_last, has_zone
from formtalk.exchange.records_in.sheet_roles import Tables, find_tables, require_columns
from formtalk.exchange.records_in.vetting import Accepted, Vetter
from formtalk.exchange.sheets import Row
from formtalk.forms.context import Context
from formtalk.forms.definition import Form
from formtalk.text import counted, listing, quoted, storable

Progress = Callable[[int, int], None]
"""Told how many rows are done, and of how many."""

STEP = 1_000


@dataclass
class Incoming:
    columns: dict[str, str]
    """The heading under which each field was found, by field name."""
    accepted: list[Accepted] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    refused_rows: int = 0
    """A row may have several refusals, and a record counts once with the rows of its items."""
    notes: list[str] = field(default_factory=list)
    references: dict[int, str] = field(default_factory=dict)
    """The ids that the accepted rows of an export had, by row number."""
    corrections: list[Correction] = field(default_factory=list)
    unchanged: int = 0
    """How many rows were compared with their record, and have nothing to correct in it."""
    compared: int = 0
    """How many rows have the id of a record that is here, or was erased."""


def read_records(
    form: Form,
    data: bytes,
    file_name: str,
    context: Context,
    progress: Progress,
    *,
    locale_given: bool,
    lookup: Lookup | None = None,
) -> Incoming:
    """With a `lookup`, a row that has the id of a record is a correction to it. Every other row is a new record."""
    tables = find_tables(form, data, file_name)
    table = tables.records
    if not (lookup and table.is_export):
        require_columns(tables, file_name)
    conventions = Conventions(form, tables, context, locale_given=locale_given)
    gatherer, vetter, corrector = Gatherer(tables, conventions), Vetter(form, context), Corrector(tables, context)
    incoming = Incoming(
        {one.name: table.heading(table.columns[one.name]) for one in form.fields if one.name in table.columns}
    )
    blank: list[Row] = []
    files = 0
    for row, reference, known in _looked_up(table, lookup, progress):
        gathered = gatherer.record(row)
        given_id = reference or (storable(str(table.own_cell(row, "id"))) if table.is_export else "")
        files += 0 if reference in known else len(gathered.files)
        if reference in known:
            correction = corrector.correction(row, gathered, known[reference])
            incoming.corrections += [correction] if correction else []
            incoming.unchanged += not (correction or gathered.faults)
            incoming.compared += 1
        elif not (gathered.values or gathered.marks or gathered.faults or given_id):
            blank.append(row)
        elif accepted := vetter.vet(gathered):
            incoming.accepted.append(accepted)
            if given_id:
                incoming.references[accepted.row] = given_id
        if gathered.faults:
            incoming.refused_rows += 1
            incoming.refusals += [gathered.refusal(*fault, name_sheet=bool(tables.lists)) for fault in gathered.faults]
    if not incoming.compared:
        require_columns(tables, file_name)
    orphans = list(gatherer.orphans())
    incoming.refusals += orphans
    incoming.refused_rows += len(orphans)
    notes = [*corrector.notes(), *_left_out(tables, blank, files), *readings_told(tables, conventions, context)]
    incoming.notes = list(map(storable, notes))
    return incoming


def _looked_up(
    table: Table, lookup: Lookup | None, progress: Progress
) -> Iterator[tuple[Row, str, Mapping[str, Held | None]]]:
    """Each row with its reference, and the records of the rows around it."""
    for start in range(0, len(table.rows), STEP):
        progress(start, len(table.rows))
        rows = [(row, table.reference(row)) for row in table.rows[start : start + STEP]]
        named = {reference: table.version(row) for row, reference in rows if reference} if lookup else {}
        known = lookup(named) if lookup and named else {}
        yield from ((row, reference, known) for row, reference in rows)


def _left_out(tables: Tables, blank: list[Row], files: int) -> Iterator[str]:
    if tables.records.id_column is None and {"created_at", "updated_at"} <= tables.records.own.keys():
        yield "This looks like an export without its “id” column, so no row can be matched to a record that is here."
    if unknown := [quoted(table.heading(column)) for table in tables.all for column in table.left_out]:
        yield f"Columns left out, because they match no field: {listing(unknown, most=50)}."
    yield from rows_left_out(tables)
    if blank:
        yield f"Rows left out, because they hold no answer: {listing(str(row.number) for row in blank)}."
    if files:
        yield f"Left out: {counted(files, 'attached file')}. A spreadsheet has only the names, so upload each again."
    if computed := [
        quoted(t.heading(c)) for t in tables.all for n, c in t.columns.items() if t.owner.by_name[n].compute
    ]:
        yield f"Worked out again, not read from the file: {listing(computed)}."


def rows_left_out(tables: Tables) -> Iterator[str]:
    if tables.unread:
        yield f"Sheets left out: {listing(map(quoted, tables.unread))}."
    above = [row for row in tables.records.sheet.rows if row.number < tables.records.header.number]
    if any(len(row.filled) >= max(len(tables.records.columns), 2) for row in above):
        yield f"The header is in row {tables.records.header.number}. The rows above it are left out."
    strays = [stray for table in tables.all for stray in table.strays.items()]
    for kind in dict.fromkeys(kind for _, kind in strays):
        yield f"Left out as {kind}: row {listing(str(number) for number, its in strays if its == kind)}."


def readings_told(tables: Tables, conventions: Conventions, context: Context) -> Iterator[str]:
    """What was settled by something other than the cell itself."""
    orders: dict[str | None, list[str]] = {}
    national, zoned = [], []
    for table, name, column in ((t, name, column) for t in tables.all for name, column in t.columns.items()):
        one = table.owner.by_name[name]
        if one.type in ("date", "datetime") and any(map(has_year_last, table.cells_of(column))):
            orders.setdefault(conventions.calendar(table, one).order, []).append(quoted(table.heading(column)))
        if one.type in ("time", "datetime") and any(map(has_zone, table.cells_of(column))):
            zoned.append(quoted(table.heading(column)))
        if one.type == "phone" and any(_is_national(str(cell)) for cell in table.cells_of(column)):
            national.append(quoted(table.heading(column)))
    for order in filter(None, orders):
        yield f"Dates in {listing(orders[order])} are read with the {order} first."
    if zoned:
        yield f"Times in {listing(zoned)} are kept as their clock showed them, without their time zone."
    if grouped := [quoted(table.heading(column)) for table in tables.all for column in table.grouped]:
        yield f"Matched by the last part of the heading, as a question in a group: {listing(grouped, most=50)}."
    if national:
        yield f"Phone numbers in {listing(national)} that have no country code are read as {context.region} numbers."


def _is_national(text: str) -> bool:
    return "+" not in text and any(map(str.isdecimal, text))
