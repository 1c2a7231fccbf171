"""The dates in a document, in any shipped language, and which of them is the document's own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache

import regex
from babel import Locale

from formtalk.documents.amounts import currencies_in, is_from_abroad
from formtalk.documents.lines import as_quote, plain, words_in
from formtalk.forms.context import Context
from formtalk.languages import receipts as words
from formtalk.languages.naming import SHIPPED

_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o)?", r"(?P<year>(?:19|20)\d\d|\d\d(?!:))"
_GAP = r"(?:[ ./-]{0,2}| del? | of )"
_IN_DIGITS = rf"(?P<first>\d\d?)(?P<mark>[./-])(?P<second>\d\d?)(?P=mark){_YEAR}"
_YEAR_FIRST = r"(?P<year>(?:19|20)\d\d)[./-](?P<month>\d\d?)[./-](?P<day>\d\d?)"
_US_ADDRESS = regex.compile(r"\b[A-Z]{2} \d{5}\b|(?i:sales tax)|\(\d{3}\) \d{3}-\d{4}")


@dataclass(frozen=True)
class Day:
    readings: tuple[date, ...]
    """Two for "03/04/2026", the one with the day first leading."""
    label: str
    line: str
    puts_day_first: bool | None = None


def days_in(line: str) -> list[Day]:
    found, start = [], 0
    for match in _pattern().finditer(plain(line)):
        if readings := tuple(dict.fromkeys(_readings(match))):
            is_telling = match["first"] and len(readings) == 1 and match["first"] != match["second"]
            day_first = readings[0].day == int(match["first"]) if is_telling else None
            readings = readings[:1] if match["mark"] == "." else readings
            found.append(Day(readings, line[start : match.start()].rstrip(": \t").split("\t")[-1], line, day_first))
            start = match.end()
    return found


def settled(day: Day, lines: Sequence[str], context: Context) -> date | None:
    """None if nothing tells whether the day or the month comes first."""
    if len(day.readings) == 1:
        return day.readings[0]
    day_first = _puts_day_first(lines, context)
    return None if day_first is None else day.readings[0 if day_first else 1]


def date_of(lines: Sequence[str], context: Context) -> tuple[date, str] | None:
    """The day of a receipt, with its words: not when it is due, nor until when goods can be brought back."""
    days = [day for line in lines for day in days_in(line) if words.OTHER_DATE.isdisjoint(words_in(day.label))]
    days = [day for day in days if " ".join(words_in(day.label)) in words.DATE] or days
    if len({day.readings for day in days}) != 1 or not (found := settled(days[0], lines, context)):
        return None
    return found, as_quote(days[0].line)


def _puts_day_first(lines: Sequence[str], context: Context) -> bool | None:
    shown = {day.puts_day_first for line in lines for day in days_in(line)} - {None}
    if shown:
        return shown.pop() if len(shown) == 1 else None
    currencies = {one for line in lines for one in currencies_in(line)}
    if is_from_abroad(lines) or currencies & {"EUR", "GBP", "BRL", "MXN", "CHF"}:
        return True
    if any(map(_US_ADDRESS.search, lines)):
        return False
    return None if context.day_first and currencies & {"$", "USD"} else context.day_first


def _readings(match: regex.Match[str]) -> Iterator[date]:
    if match["first"]:
        pairs = [(match["first"], match["second"]), (match["second"], match["first"])]
    else:
        pairs = [(match["day"], match["month"] or str(_months()[match["name"]]))]
    year = int(match["year"])
    for day, month in pairs:
        with suppress(ValueError):
            yield date(year if year > 99 else year + (2000 if year < 50 else 1900), int(month), int(day))


@cache
def _months() -> dict[str, int]:
    tables = (Locale(code).months["format"][width] for code in SHIPPED for width in ("wide", "abbreviated"))
    return {plain(name).rstrip("."): number for names in tables for number, name in names.items()} | {"mrz": 3}


@cache
def _pattern() -> regex.Pattern[str]:
    name = r"(?<!\p{L})(?P<name>\L<months>)(?!\p{L})"
    shapes = (_YEAR_FIRST, _IN_DIGITS, rf"{_DAY}{_GAP}{name}\.?,?{_GAP}{_YEAR}", rf"{name}\.? {_DAY},? {_YEAR}")
    return regex.compile(rf"(?<![\d?]|\d[./:-])(?:{'|'.join(shapes)})(?![\d?]|[.,/]\d)", months=_months())
