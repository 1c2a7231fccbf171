"""Rows under a header that are no record. Where every field is optional, nothing else would stop them becoming one."""

import re
from collections.abc import Iterator, Mapping, Sequence

from formtalk.exchange.cells import heading_key, reference_in
from formtalk.exchange.sheets import Row
from formtalk.forms.definition import Field

_TOTALS = ("total", "totals", "grandtotal", "subtotal", "sum", "summe", "gesamt", "totale", "totaal")
_A_SUM = re.compile(r"\W*\d[\d\W]*")
_A_FENCE = re.compile(r"(?:`{3,}|~{3,}) ?\w*")
_A_DASH = re.compile(r"[-\u2013\u2014]+")
_A_FORMAT = re.compile(r"(?:(?:dd|mm|yy|yyyy|hh|ss)\b\W?){2,}", re.IGNORECASE)
_UNITS = ("kg", "mg", "lb", "lbs", "oz", "km", "cm", "mm", "ft", "ml", "mmhg", "°c", "°f", "%", "years", "days", "min")


def strays(
    above: Sequence[Row], rows: Sequence[Row], fields: Mapping[int, Field], id_column: int | None
) -> Iterator[tuple[int, str]]:
    """The number of each, and what it is. `above` are the rows over the header, and `fields` are by column."""
    if any(map(_is_fence, above)):
        end = next((at for at, row in enumerate(rows) if _is_fence(row)), len(rows))
        yield from ((row.number, "the end of a Markdown code block, or text after it") for row in rows[end:])
        rows = rows[:end]
    if len(rows) > 1 and all(_is_unit(text, fields.get(at)) for at, text in rows[0].filled.items()):
        yield rows[0].number, "a row of units"
    if len(rows) > 1 and not reference_in(rows[-1].cell(id_column)) and _is_total(rows[-1], fields):
        yield rows[-1].number, "a row of totals"


def _is_fence(row: Row) -> bool:
    first, *rest = row.filled.values()
    return not rest and bool(_A_FENCE.fullmatch(first))


def _measure(field: Field | None) -> str:
    return (field.unit or field.currency or "").casefold() if field else ""


def _is_unit(text: str, field: Field | None) -> bool:
    """A dash stands for none. A field whose choices are units has one for its answer."""
    bare = text.strip("()[]").casefold()
    is_named = bare in (*_UNITS, _measure(field) or None) and not (field and field.choices)
    return is_named or bool(_A_DASH.fullmatch(bare) or _A_FORMAT.fullmatch(bare))


def _is_total(row: Row, fields: Mapping[int, Field]) -> bool:
    (_, label), *sums = row.filled.items()
    figures = (text.casefold().replace(_measure(fields.get(at)), "") for at, text in sums)
    return heading_key(label) in _TOTALS and all(_A_SUM.fullmatch(one) or _A_DASH.fullmatch(one) for one in figures)
