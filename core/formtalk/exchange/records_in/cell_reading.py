"""One column's cells, made ready for their field type, which has the last word on them."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from functools import lru_cache, partial

from formtalk.drafts.answers import Mark
from formtalk.errors import InvalidValue
from formtalk.exchange import cells
from formtalk.exchange.cells import Cell
from formtalk.exchange.records_in.choice_cells import choice_reader
from formtalk.exchange.records_in.conventions import Conventions
from formtalk.exchange.records_in.headings import Table
from formtalk.exchange.records_in.moments import time_of_day
from formtalk.forms.definition import Field
from formtalk.forms.values import type_of
from formtalk.text import quoted


@dataclass(frozen=True)
class Marked:
    mark: Mark


Reader = Callable[[Cell], object]
"""Gives a value, a `Marked`, or None for no answer."""

_FREE_TEXT = ("text", "long_text", "name", "barcode", "file", "files", "signature")
_MARKS: dict[str, Marked | None] = {text: Marked(mark) for mark, text in cells.MARK_CELLS.items()}
_LOOSE_MARKS = {
    **dict.fromkeys(("-", "–", "—", "na", "nan", "null", "none", "#n/a")),
    **dict.fromkeys(("n/a", "not applicable"), Marked("not_applicable")),
    **dict.fromkeys(("unknown", "not known", "?"), Marked("unknown")),
    "declined": Marked("declined"),
}
"""What people put for no answer. In free text, and where it is a choice, it means what it says."""
_KEPT_AS_TEXT = re.compile(r'="([^"]+)"')
"""How a text file keeps a spreadsheet from dropping a code's leading zeros."""
_REMEMBERED = 4096


def reader_for(field: Field, table: Table, conventions: Conventions) -> Reader:
    plain = _value_reader(field, table, conventions)
    loose = {} if field.type in _FREE_TEXT else _LOOSE_MARKS
    marks = {word: mark for word, mark in loose.items() if word not in field.choice_spellings} | _MARKS
    from_text_file = table.sheet.separator is not None

    def read(cell: Cell) -> object:
        if isinstance(cell, str):
            if len(cell) <= 20 and (word := cell.casefold()) in marks:
                return marks[word]
            if cell[0] == "'" and from_text_file:
                cell = cells.formula_unguarded(cell)
            elif cell[0] == "=" and from_text_file and (kept := _KEPT_AS_TEXT.fullmatch(cell)):
                cell = kept[1]
        return plain(cell)

    return (
        read
        if field.is_list or type_of(field).family in ("text", "location")
        else lru_cache(_REMEMBERED, typed=True)(read)
    )


def is_filler(given: object) -> bool:
    """Whether it is what people put in a cell that has nothing to hold."""
    return isinstance(given, str) and given.casefold() in _LOOSE_MARKS


def _value_reader(field: Field, table: Table, conventions: Conventions) -> Reader:
    match "list" if field.is_list else type_of(field).family:
        case "list":
            return partial(_items, field)
        case "number":
            return conventions.numerals(table, field).number
        case "date":
            return conventions.calendar(table, field).day
        case "datetime":
            return conventions.calendar(table, field).moment
        case "time":
            return time_of_day
        case "boolean":
            return _boolean
        case "choice" | "choices":
            return choice_reader(field, table, _text)
    return _text


def _text(cell: Cell) -> str:
    if isinstance(cell, str):
        return cells.mark_unguarded(cell)
    if isinstance(cell, float) and abs(cell) >= 10**15:
        raise InvalidValue(
            f"{quoted(cell)} has lost digits in the spreadsheet. Format the column as text and retype it."
        )
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime | time) and not cell.second:
        return str(cell.replace(microsecond=0)).removesuffix(":00")
    return str(cell).upper() if isinstance(cell, bool) else str(cell)


def _boolean(cell: Cell) -> bool:
    value = cells.BOOLEANS.get(str(cell).casefold().removesuffix(".0"))
    if value is None:
        raise InvalidValue(f"{quoted(cell)} isn't a yes or a no.")
    return value


def _items(field: Field, cell: Cell) -> object:
    """The items as JSON, or how many of them the list's own sheet has."""
    with suppress(ValueError, RecursionError):
        found = json.loads(str(cell))
        if type(found) is int or isinstance(found, list):
            return found
    example = json.dumps([{field.fields[0].name: "…"}], ensure_ascii=False)
    raise InvalidValue(f"{field.label} is a list. Give its items on a sheet of their own, or as JSON: {example}")
