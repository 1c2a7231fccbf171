"""Amounts as tills and invoices print them, and the currency that they are in."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

import regex
from babel.numbers import list_currencies

from formtalk.documents.lines import words_in
from formtalk.languages.receipts import ABROAD

_SIGNS = {
    "US$": "USD", "R$": "BRL", "CA$": "CAD", "C$": "CAD", "AU$": "AUD", "A$": "AUD", "NZ$": "NZD", "MX$": "MXN",
    "HK$": "HKD", "S$": "SGD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "$": "$",
}  # fmt: skip
_NAMES = {"euro": "EUR", "euros": "EUR", "eur": "EUR", "usd": "USD", "reais": "BRL", "pesos": "MXN"}
_ALSO_WORDS = {"ALL", "TOP", "CUP", "TRY", "PEN", "MAD", "GEL", "SOS", "BOB", "BAM", "MOP", "RUB", "AMD", "RON", "ADP"}
_CODES = frozenset(list_currencies()) - _ALSO_WORDS
_WRITTEN_WITH_DOLLAR = {"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "ARS", "CLP", "COP", "UYU", "DOP", "TWD"}

_CURRENCY = regex.compile(r"(?<!\p{L})(?:\L<signs>|(?:\L<codes>|(?i:\L<names>))(?!\p{L}))|[$€£]",
                          signs=_SIGNS, codes=_CODES, names=_NAMES)  # fmt: skip
_NUMBER = regex.compile(
    r"""(?x) (?<![\d?/]|\d[.,:-])
    (?: (?P<whole>\d{1,3}(?P<group>[.,'’ ])\d{3}(?:(?P=group)\d{3})*|\d{1,9}) (?!(?P=group))[.,](?P<cents>\d\d)
      | (?P<whole>\d{1,3}(?:[.,'’ ]\d{3})+|\d{1,9}) (?P<dash>[.,]-)? )
    (?![\d?/]|[.,:-]\d|\ ?%)"""
)


@dataclass(frozen=True)
class Amount:
    value: Decimal | None
    """None for "1.234", which could be either of two numbers, and "2 100.00", which could be a count and a price."""
    label: str
    """What stands before it on its line, back to the amount before."""
    after: str
    line: int
    is_negative: bool = False


def amounts_in(line: str, place: int = 0) -> list[Amount]:
    """A whole number counts only beside a currency."""
    found = [one for one in _NUMBER.finditer(line) if one["cents"] or _is_priced(one, line)]
    starts, ends = [0, *(one.end() for one in found)], [*(one.start() for one in found[1:]), len(line)]
    return [
        _amount(one, line[start : one.start()], line[one.end() : end], place)
        for one, start, end in zip(found, starts, ends, strict=False)
    ]


def without_currencies(text: str) -> str:
    return _CURRENCY.sub(" ", text)


def currencies_in(text: str) -> set[str]:
    """Codes, and "$" where it is not said whose."""
    return {_SIGNS.get(one) or _NAMES.get(one.lower(), one) for one in _CURRENCY.findall(text)}


def may_be_in(currency: str | None, own_line: str, lines: Sequence[str]) -> bool:
    """Whether an amount on that line can be taken as one of that currency."""
    own = currencies_in(own_line)
    named = own - {"$"} or {one for line in lines for one in currencies_in(line)} - {"$"}
    if currency is None or (own - {"$"}):
        return currency is None or named == {currency}
    if named:
        return named == {currency} and not (own and currency not in _WRITTEN_WITH_DOLLAR)
    if any("$" in line for line in lines) and currency not in _WRITTEN_WITH_DOLLAR:
        return False
    has_a_comma = "$" not in own_line and regex.search(r"\d,\d\d\b", own_line)
    return currency != "USD" or not (has_a_comma or is_from_abroad(lines))


def is_from_abroad(lines: Sequence[str]) -> bool:
    return any(not ABROAD.isdisjoint(words_in(line.replace(".", ""))) for line in lines)


def _is_priced(number: regex.Match[str], line: str) -> bool:
    before, after = line[: number.start()].rstrip(), line[number.end() :].lstrip()
    signed = any(one.end() == len(before) for one in _CURRENCY.finditer(before)) or _CURRENCY.match(after)
    return bool(signed or number["dash"])


def _amount(number: regex.Match[str], label: str, after: str, place: int) -> Amount:
    whole, cents = number["whole"], number["cents"]
    is_unclear = regex.fullmatch(r"\d+[.,]\d{3}|[\d ]+ \d{3}\.\d\d", number[0])
    value = None if is_unclear else Decimal(f"{regex.sub(r'[^0-9]', '', whole) or 0}.{cents or 0}")
    bare = _CURRENCY.sub("", label)
    is_negative = bool(regex.search(r"(?<!-)-$|\($", bare) or regex.match(r"-(?!-)|\s?CR\b", after))
    return Amount(value, label, after, place, is_negative)
