"""Which row of a sheet is its header, and which field each column holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from formtalk.errors import BadFile
from formtalk.exchange import cells
from formtalk.exchange.cells import Cell, heading_key
from formtalk.exchange.records_in.stray_rows import strays
from formtalk.exchange.records_in.ticks import tick_readings, ticked_choice, with_ticks_joined
from formtalk.exchange.sheets import Row, Worksheet
from formtalk.forms.definition import Field, Form
from formtalk.forms.parts import Choice
from formtalk.text import listing, quoted

HEADER_WITHIN = 100
"""How many filled rows are searched for the header."""

_A_VERSION = re.compile(r"(\d{1,9})(?:[.,]0+)?")
_LONGEST = 1_000
_ALIAS = 4  # a looser match than a name and a label as they are, and then in any case and spacing
_GROUPED = 5  # the loosest: behind the names of the groups that ODK and KoboToolbox put a question in


class Names:
    """Every heading that means one of a form's or a list's fields."""

    def __init__(self, owner: Form | Field) -> None:
        self.owner = owner
        self._found: dict[tuple[int, str], list[Field]] = {}
        for one in owner.fields:
            for key in dict.fromkeys(_spellings(one)):
                self._found.setdefault(key, []).append(one)

    def match(self, heading: Cell) -> tuple[int, list[Field]] | None:
        """The fields that a heading may mean, and how loosely: 0 is a field's very name."""
        text = str(heading).strip()
        if len(text) > _LONGEST:
            return None
        found = self._whole(text) or self._grouped(text)
        return None if found and found[0] == _GROUPED and self.tick(text) else found

    def _whole(self, text: str) -> tuple[int, list[Field]] | None:
        loose = heading_key(text)
        keys = enumerate((text, text, loose, loose, loose))
        return next(((key[0], self._found[key]) for key in keys if key[1] and key in self._found), None)

    def _grouped(self, text: str) -> tuple[int, list[Field]] | None:
        """`site-well-depth`, `site/well/depth` or `Site/Depth in metres`."""
        tails = [text[mark.end() :] for mark in re.finditer("/" if " " in text else "[-/]", text)]
        keys = [(0, re.sub("[-/]", "_", tail)) for tail in tails] + [(1, tail) for tail in tails if "/" in text]
        return next(((_GROUPED, self._found[key]) for key in keys if key in self._found), None)

    def tick(self, heading: Cell) -> tuple[Field, Choice] | None:
        """The choice that a column of ticks is for."""
        for question, spelled in tick_readings(str(heading)) if len(str(heading)) <= _LONGEST else ():
            _, fields = self._whole(question) or self._grouped(question) or (0, [])
            if len(fields) == 1 and fields[0].type == "choices" and (choice := ticked_choice(fields[0], spelled)):
                return fields[0], choice
        return None

    def field_of(self, heading: Cell) -> Field | None:
        match = self.match(heading)
        return match[1][0] if match else tick[0] if (tick := self.tick(heading)) else None


def _spellings(one: Field) -> Iterator[tuple[int, str]]:
    yield from enumerate((one.name, one.label, heading_key(one.name), heading_key(one.label)))
    yield from ((0, cells.label_and_name(one)), (3, heading_key(cells.label_and_name(one))))
    unit = one.unit or one.currency or ""
    others = [*one.was, *one.aliases, one.question, *(texts.get("label", "") for texts in one.translations.values())]
    others += [one.name + unit, one.label + unit, re.sub(r"\s*\(.*\)$", "", one.label)]
    yield from ((_ALIAS, heading_key(spelling)) for spelling in others)


@dataclass
class Table:
    """A sheet's rows under their header."""

    sheet: Worksheet
    owner: Form | Field
    header: Row
    rows: list[Row]
    columns: dict[str, int] = field(default_factory=dict)
    """By field name."""
    own: dict[str, int] = field(default_factory=dict)
    """The columns that an export adds to the fields."""
    item_columns: list[int] = field(default_factory=list)
    """In a list's sheet, those that number the item and the items around it, outermost first."""
    left_out: list[int] = field(default_factory=list)
    grouped: list[int] = field(default_factory=list)
    """Those that found their field only by the end of their heading."""
    ticks: list[int] = field(default_factory=list)
    """Those into which a field's columns of ticks were joined."""
    is_export: bool = False
    """It has all of a record's own columns, or at least ids that are references."""
    strays: dict[int, str] = field(default_factory=dict)
    """By number, the rows that are no record and are not among `rows`, and what each is."""

    @property
    def id_column(self) -> int | None:
        return self.own.get("id")

    def own_cell(self, row: Row, name: str) -> Cell:
        return row.cell(self.own.get(name))

    def reference(self, row: Row) -> str:
        return cells.reference_in(self.own_cell(row, "id"))

    def version(self, row: Row) -> int | None:
        whole = _A_VERSION.fullmatch(str(self.own_cell(row, "version")))
        return int(whole[1]) if whole else None

    def heading(self, column: int) -> str:
        return " ".join(str(self.header.cell(column)).split()) or column_letters(column)

    @cached_property
    def width(self) -> int:
        return max([len(self.header.cells), *(len(row.cells) for row in self.rows)])

    def cells_of(self, column: int) -> Iterator[Cell]:
        return (row.cells[column] for row in self.rows if column < len(row.cells) and row.cells[column] != "")


def find_header(sheet: Worksheet, names: Names, counters: tuple[str, ...] = ()) -> tuple[int, int]:
    """How many fields the likeliest header names, and its index among the sheet's rows."""

    def named(row: Row) -> int:
        found = {one.name for cell in row.cells if cell != "" and (one := names.field_of(cell))}
        return len(found) + sum(str(cell).casefold() in counters for cell in row.cells)

    scores = [named(row) for row in sheet.rows[:HEADER_WITHIN]] or [0]
    best = scores.index(max(scores))
    # A title may happen to be a field's label. It stands alone, and the header under it names as much.
    if len(scores) > best + 1 and scores[best + 1] == scores[best] and len(sheet.rows[best].filled) == 1:
        best += len(sheet.rows[best + 1].filled) > 1
    return scores[best], best


def read_table(sheet: Worksheet, names: Names, at: int, counters: tuple[str, ...] = ()) -> Table:
    """`counters` are the headings that number a list's items, case folded."""
    header = sheet.rows[at]
    own = _own_columns(header, names)
    # Files that were joined end to end repeat their header.
    rows = [row for row in sheet.rows[at + 1 :] if row.cells != header.cells or len(header.filled) == 1]
    table = Table(sheet, names.owner, header, rows, own=own)
    is_whole = own.keys() >= set(cells.RECORD_COLUMNS)
    is_export = table.is_export = is_whole or (not counters and any(map(table.reference, rows)))
    if not is_whole:  # then "Status" is likelier to be a field's alias
        table.own = {name: at for name, at in own.items() if name == "id" or not names.match(header.cells[at])}
    folded = [str(cell).casefold() for cell in header.cells]
    table.item_columns = [folded.index(counter) for counter in counters if counter in folded]
    taken = {*table.own.values()} if is_export else {*table.item_columns, own.get("id")} if counters else set()
    columns = [column for column in range(table.width) if column not in taken]
    _assign(table, names, columns)
    fields = {column: names.owner.by_name[name] for name, column in table.columns.items()}
    table.strays = dict(strays(sheet.rows[:at], rows, fields, table.id_column))
    table.rows = [row for row in rows if row.number not in table.strays]
    _join_ticks(table, names)
    used = set(table.columns.values())
    table.left_out = [one for one in columns if one not in used and any(True for _ in table.cells_of(one))]
    return table


def _own_columns(header: Row, names: Names) -> dict[str, int]:
    """The columns that an export adds to the fields."""
    found: dict[str, int] = {}
    for column, cell in enumerate(header.cells):
        text, match = str(cell).casefold(), names.match(cell)
        name = cells.ZONE_SUFFIX.sub("", text.removeprefix(cells.OWN_PREFIX)).replace(" ", "_")
        prefixed = text.startswith(cells.OWN_PREFIX)
        is_own = name in (*cells.RECORD_COLUMNS, cells.FORM_VERSION, *cells.FOLLOW_UP_COLUMNS)
        if is_own and (prefixed or (name not in found and (not match or match[0] >= _ALIAS))):
            found[name] = column
    return found


def _assign(table: Table, names: Names, columns: list[int]) -> None:
    """The closest heading takes a field. Two for the same field are for a person to settle."""
    headings = table.header.cells
    matches = [(match, one) for one in columns if one < len(headings) and (match := names.match(headings[one]))]
    closeness: dict[str, int] = {}
    for (looseness, fields), column in sorted(matches, key=lambda pair: pair[0][0]):
        free = [one for one in fields if closeness.get(one.name, looseness) == looseness]
        # An export may have a removed field whose name is another's label, and an alias is only a last resort.
        free = free or ([] if table.is_export or looseness >= _ALIAS else fields[:1])
        where = f"Row {table.header.number} of {quoted(table.sheet.name)}"
        if len(free) > 1:
            raise BadFile(
                f"{where}: the heading {quoted(table.heading(column))} could mean"
                f" {listing((one.name for one in free), 'or')}. Change it to one of these names."
            )
        if free and (other := table.columns.get(free[0].name)) is not None:
            raise BadFile(
                f"{where}: columns {column_letters(other)} and {column_letters(column)} both hold"
                f" {quoted(free[0].label)}. Remove or rename one."
            )
        if free:
            table.columns[free[0].name], closeness[free[0].name] = column, looseness
            table.grouped += [column] if looseness == _GROUPED else []


def _join_ticks(table: Table, names: Names) -> None:
    """For each field that has no column of its own."""
    found: dict[str, dict[int, Choice]] = {}
    for column, heading in enumerate(table.header.cells):
        if column not in table.columns.values() and (tick := names.tick(heading)) and tick[0].name not in table.columns:
            found.setdefault(tick[0].name, {})[column] = tick[1]
    for name, ticks in found.items():
        table.rows = [with_ticks_joined(row, table.header, ticks) for row in table.rows]
        table.columns[name] = min(ticks)
        table.ticks.append(min(ticks))


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
