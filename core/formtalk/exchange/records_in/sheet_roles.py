"""Which sheet of a file holds the records, and which hold the items of their lists."""

from dataclasses import dataclass
from itertools import product

from formtalk.errors import BadFile
from formtalk.exchange import cells
from formtalk.exchange.records_in.headings import Names, Table, find_header, read_table
from formtalk.exchange.records_out.layout import ListPath
from formtalk.exchange.sheets import Worksheet, read_sheets
from formtalk.forms.definition import Field, Form, lineages
from formtalk.text import listing, quoted

_EXPORT_EXTRAS = (cells.CODEBOOK, cells.EVIDENCE, cells.HISTORY)


@dataclass(frozen=True)
class Tables:
    records: Table
    lists: dict[ListPath, Table]
    unread: list[str]
    """The names of the other sheets that have something in them."""

    @property
    def all(self) -> list[Table]:
        return [self.records, *self.lists.values()]


def find_tables(form: Form, data: bytes, file_name: str) -> Tables:
    names = Names(form)
    sheets = [sheet for sheet in read_sheets(data, file_name, lambda text: bool(names.field_of(text))) if sheet.rows]
    if not sheets:
        raise BadFile(f"{file_name} is empty.")
    lists = _list_tables(form, sheets) if len(sheets) > 1 else {}
    others = [sheet for sheet in sheets if not any(sheet is table.sheet for table in lists.values())]
    found = [(sheet, *find_header(sheet, names)) for sheet in others]
    named = [one for one in found if one[1]]
    if not named:
        raise BadFile(
            f"{file_name} has no header that names a field of {quoted(form.title)}."
            f" Head each column with a field's name or label: {listing(one.name for one in form.fields)}."
        )
    sheet, _, at = max(named, key=lambda one: (one[0].name == cells.RECORDS, not one[0].hidden, one[1]))
    records = read_table(sheet, names, at)
    extras = _EXPORT_EXTRAS if records.is_export else ()
    tables = Tables(records, lists, [one.name for one in others if one is not sheet and one.name not in extras])
    _require_id(tables, file_name)
    return tables


def _list_tables(form: Form, sheets: list[Worksheet]) -> dict[ListPath, Table]:
    """A list's sheet has an `id` column, and either numbers its items or is named after the list. Deepest first."""
    found: dict[ListPath, Table] = {}
    free = [sheet for sheet in sheets if sheet.name != cells.RECORDS]
    for lineage in sorted((one for one in lineages(form) if one[-1].is_list), key=len, reverse=True):
        path = tuple(field.name for field in lineage)
        for spelled, sheet in product(product(*((field.name, *field.was) for field in lineage)), free):
            if table := _list_table(sheet, lineage[-1], spelled):
                found[path] = table
                free = [other for other in free if other is not sheet]
                break
    return found


def _list_table(sheet: Worksheet, field: Field, path: ListPath) -> Table | None:
    counters = tuple((".".join(path[: depth + 1]) + cells.ITEM_SUFFIX).casefold() for depth in range(len(path)))
    names = Names(field)
    score, at = find_header(sheet, names, counters)
    numbering = {text for cell in sheet.rows[at].cells if (text := str(cell).casefold()).endswith(cells.ITEM_SUFFIX)}
    titled = cells.heading_key(sheet.name) in map(cells.heading_key, (path[-1], field.label))
    deeper = any(text.startswith(counters[-1].removesuffix(cells.ITEM_SUFFIX) + ".") for text in numbering)
    if not score or deeper or not (numbering >= set(counters) or (titled and len(path) == 1)):
        return None
    table = read_table(sheet, names, at, counters)
    return table if table.id_column is not None else None


def _require_id(tables: Tables, file_name: str) -> None:
    records = tables.records
    if tables.lists and records.id_column is None:
        raise BadFile(
            f"{file_name}: the sheet {quoted(records.sheet.name)} needs a column headed “id”, by which the items on"
            f" {listing(quoted(table.sheet.name) for table in tables.lists.values())} find their record."
        )
    if records.id_column in records.left_out and tables.lists:
        records.left_out.remove(records.id_column)


def require_columns(tables: Tables, file_name: str) -> None:
    """What would refuse every new record is said once."""
    records = tables.records
    needed = (
        one for one in records.owner.fields if one.required and not (one.when or one.staff) and one.default is None
    )
    missing = [one for one in needed if one.name not in records.columns and (one.name,) not in tables.lists]
    if missing:
        unknown = listing(quoted(records.heading(column)) for column in records.left_out)
        raise BadFile(
            f"{file_name} has no column for {listing(f'{one.label} ({one.name})' for one in missing)}, which the form"
            f" requires. The header is in row {records.header.number}."
            + (f" These headings match no field: {unknown}." if unknown else "")
            + (" A list needs a sheet of its own, or JSON in its column." if any(f.is_list for f in missing) else "")
        )
