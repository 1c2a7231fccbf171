"""Counts, measures and money."""

import math
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from typing import Any

from babel.numbers import format_currency, format_decimal, get_currency_precision, get_decimal_symbol

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.field_types.base import RANGE_KEYS, Ordered
from formtalk.languages.catalogue import _, ngettext, spoken
from formtalk.languages.writing import is_english
from formtalk.text import quoted

_LARGEST_NUMBER = Decimal(10) ** 15  # JSON readers and spreadsheets hold no more digits exactly


class Number(Ordered):
    family = "number"
    keys = RANGE_KEYS | {"unit"}

    def parse(self, given: object, field: Field, context: Context) -> Value:
        try:
            number = Decimal(str(given).strip())
        except (InvalidOperation, ValueError):
            number = Decimal("NaN")
        if not number.is_finite():
            raise InvalidValue(_("{given} isn't a number.", given=quoted(given)))
        if number.copy_abs() >= _LARGEST_NUMBER:
            raise InvalidValue(
                _("{given} is too large: a number can have 15 digits before the point.", given=quoted(given))
            )
        return self.from_decimal(number, field)

    def from_decimal(self, number: Decimal, field: Field) -> Value:
        return int(number) if number == math.floor(number) else float(number)

    def display(self, value: Value, field: Field, context: Context) -> str:
        number = self.native(value)
        grouped = abs(number) >= 10_000  # a year is not "1,984"
        digits = format_decimal(number, locale=context.written_as, decimal_quantization=False, group_separator=grouped)
        return f"{digits} {field.unit}" if field.unit else digits

    def native(self, value: Value) -> Decimal:
        return Decimal(str(value))


class Integer(Number):
    def from_decimal(self, number: Decimal, field: Field) -> int:
        if number != math.floor(number):
            raise InvalidValue(
                _(
                    "{label} must be a whole number, so I can't use {number}.",
                    label=field.subject,
                    number=_as_given(number),
                )
            )
        return int(number)

    def from_rule(self, result: Any, field: Field) -> object:
        return _rounded(result, 0)


class Money(Number):
    keys = RANGE_KEYS | {"currency"}

    def from_decimal(self, number: Decimal, field: Field) -> str:
        places = self._places(field)
        amount = round(number, places)
        if amount != number:
            raise InvalidValue(
                ngettext(
                    "{label} can have at most {count} decimal, so I can't use {number}.",
                    "{label} can have at most {count} decimals, so I can't use {number}.",
                    places,
                    label=field.subject,
                    number=_as_given(number),
                )
            )
        return str(amount + 0)

    def from_rule(self, result: Any, field: Field) -> object:
        return _rounded(result, self._places(field))

    def _places(self, field: Field) -> int:
        return get_currency_precision(field.currency) if field.currency else 2

    def display(self, value: Value, field: Field, context: Context) -> str:
        if field.currency:
            return format_currency(self.native(value), field.currency, locale=context.written_as)
        return format_decimal(self.native(value), "#,##0.00", locale=context.written_as)


def _as_given(number: Decimal) -> str:
    return str(number) if is_english() else str(number).replace(".", get_decimal_symbol(spoken().locale))


def _rounded(result: object, places: int) -> object:
    fits = isinstance(result, Decimal) and result.copy_abs() < _LARGEST_NUMBER
    return Decimal(str(result)).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) if fits else result
