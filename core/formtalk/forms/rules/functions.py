"""The functions that a rule can call. One that raises, as on a value of the wrong type, gives blank."""

import math
import operator
import re
import statistics
from collections.abc import Callable
from datetime import datetime, time, timedelta
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from typing import Any

from dateutil.relativedelta import relativedelta

from formtalk import limits
from formtalk.forms.positions import Position, positions_in

MAX_TEXT = limits.MESSAGE_CHARACTERS

_EPOCH = datetime(1970, 1, 1)
_DAY_SECONDS = 86_400
_NUMERAL = re.compile(r"[-+]?(\d{1,50}\.?\d{0,50}|\.\d{1,50})")
_DATE_CODE = re.compile("%(.)")
DATE_CODES = "YymnbBdeaWHhMS3%"


def is_blank(value: object) -> bool:
    return value is None or value == "" or value == []


def _present(arguments: tuple[Any, ...]) -> list[Any]:
    flat = [item for given in arguments for item in (given if isinstance(given, list) else [given])]
    return [item for item in flat if not is_blank(item)]


def _length(value: Any) -> Decimal:
    return Decimal(0 if is_blank(value) else len(value))


def _round(number: Decimal, places: Decimal = Decimal(0)) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


def _statistic(measure: Callable[[list[Decimal]], Decimal]) -> Callable[..., Decimal]:
    return lambda *values: measure([+value for value in _present(values)])


def _angular(function: Callable[[Any], float]) -> Callable[[Decimal], Decimal]:
    return lambda number: Decimal(str(function(number)))


def _number(value: Any) -> Decimal | None:
    """A date counts its days since 1970, and a time its part of a day."""
    if isinstance(value, list):
        return None
    if isinstance(value, bool | Decimal):
        return Decimal(value)
    if isinstance(value, str) and _NUMERAL.fullmatch(value.strip()):
        return Decimal(value)
    moment = datetime.combine(_EPOCH, value) if isinstance(value, time) else _datetime(value)
    return Decimal((moment - _EPOCH) // timedelta(seconds=1)) / _DAY_SECONDS


def _datetime(value: Any) -> datetime:
    if isinstance(value, str) and _NUMERAL.fullmatch(value.strip()):
        value = Decimal(value)
    if isinstance(value, Decimal):
        return _EPOCH + timedelta(seconds=round(value * _DAY_SECONDS))
    if isinstance(value, str):
        return datetime.fromisoformat(value.strip()).replace(tzinfo=None)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _text(value: Any) -> str:
    if isinstance(value, Decimal):
        return format(value.normalize(), "f")
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value) if isinstance(value, str | Position) else str(value.isoformat())


def _join(between: str, *values: Any) -> str:
    joined = ""
    for text in map(_text, _present(values)):
        if len(joined := f"{joined}{between or ''}{text}" if joined else text) >= MAX_TEXT:
            break
    return joined[:MAX_TEXT]


def _substring(text: str, start: Decimal, end: Decimal | None = None) -> str:
    return str.__getitem__(text, slice(int(start), None if end is None else int(end)))


def _months_between(first: Any, second: Any) -> Decimal:
    gap = relativedelta(_datetime(second), _datetime(first))
    return Decimal(gap.years * 12 + gap.months)


def _position(value: Any) -> Position:
    """A fixed place is written as text."""
    [position] = [value] if isinstance(value, Position) else [found for found, _ in positions_in(str.strip(value))]
    return position


def _part_of_position(name: str) -> Callable[[Position], Decimal | None]:
    return lambda position: None if (part := getattr(position, name)) is None else Decimal(str(part))


def _format_date(value: Any, pattern: str) -> str:
    """The codes are spelled out here, since those of `strftime` differ between systems."""
    at = datetime.combine(_EPOCH, value) if isinstance(value, time) else _datetime(value)
    codes = {code: at.strftime(f"%{code}") for code in "YymdHMSabB%"} | {"e": at.day, "n": at.month, "h": at.hour}
    codes |= {"W": at.isocalendar().week, "3": "000"}
    return _DATE_CODE.sub(lambda code: str(codes.get(code[1], code[0])), pattern)[:MAX_TEXT]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": _length,
    "sum": lambda *values: sum(_present(values), Decimal(0)),
    "min": lambda *values: min(_present(values)),
    "max": lambda *values: max(_present(values)),
    "mean": _statistic(lambda numbers: sum(numbers, Decimal(0)) / len(numbers)),
    "median": _statistic(statistics.median),
    "stdev": _statistic(statistics.stdev),
    "any": lambda *values: any(_present(values)),
    "all": lambda *values: all(_present(values)),
    "coalesce": lambda *values: next(iter(_present(values)), None),
    "abs": abs,
    "round": _round,
    "floor": operator.methodcaller("to_integral_value", ROUND_FLOOR),
    "ceil": operator.methodcaller("to_integral_value", ROUND_CEILING),
    "int": operator.methodcaller("to_integral_value", ROUND_DOWN),
    "sqrt": Decimal.sqrt,
    "exp": Decimal.exp,
    "log": lambda number: number.ln() if number > 0 else None,
    **{name: _angular(getattr(math, name)) for name in ("sin", "cos", "tan", "asin", "acos", "atan")},
    "number": _number,
    "text": _text,
    "date": lambda value: _datetime(value).date(),
    "datetime": _datetime,
    "lower": str.lower,
    "upper": lambda text: str.upper(text)[:MAX_TEXT],
    "trim": str.strip,
    "words": lambda text: str.split(text),
    "join": _join,
    "substring": _substring,
    "months_between": _months_between,
    "format_date": _format_date,
    **{name: _part_of_position(name) for name in ("latitude", "longitude", "accuracy")},
    "geopoint": lambda position: position.in_odk_spelling,
    "metres_between": lambda one, other: Decimal(round(_position(one).metres_to(_position(other)))),
}
