"""What is gathered on the spot: a rating, a position and a scanned code."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.field_types.base import RANGE_KEYS, FieldType
from formtalk.forms.field_types.numbers import Integer
from formtalk.forms.field_types.texts import Text
from formtalk.forms.positions import Position, positions_in
from formtalk.languages.catalogue import _
from formtalk.text import quoted

_PLACES = 7  # about a centimetre


class Rating(Integer):
    keys = RANGE_KEYS

    def parse(self, given: object, field: Field, context: Context) -> Value:
        try:
            return super().parse(given, field, context)
        except InvalidValue:
            if given in (field.min, field.max):
                raise
            raise _off_the_scale(field) from None

    def check(self, value: Value, field: Field, context: Context) -> None:
        if value not in field.scale:
            raise _off_the_scale(field)

    def display(self, value: Value, field: Field, context: Context) -> str:
        return _("{rating} of {most}", rating=value, most=field.scale.stop - 1)


class Barcode(Text):
    """Text, so that leading zeros stay."""

    def normalise(self, text: str, context: Context) -> str:
        return text


class Location(FieldType):
    family = "location"

    def parse(self, given: object, field: Field, context: Context) -> dict[str, float | None]:
        position = _position(given)
        if position is None:
            words = _("{words} isn't a position. Give latitude and longitude, like 51.5, -0.12.", words=quoted(given))
            raise InvalidValue(words)
        if not position.is_on_earth:
            raise InvalidValue(_("Latitude goes from -90 to 90, and longitude from -180 to 180. Latitude comes first."))
        north, east = (round(angle, _PLACES) + 0.0 for angle in (position.latitude, position.longitude))
        return asdict(Position(north, east, None if position.accuracy is None else round(position.accuracy + 0.0, 1)))

    def display(self, value: Any, field: Field, context: Context) -> str:
        return str(self.native(value))

    def native(self, value: Any) -> Position:
        return Position(**value)


def in_plain_type(field: Field) -> Field:
    """For those who read words: a rating is a whole number on its scale, and a barcode is text."""
    return _retyped(field) if field.type in ("rating", "barcode") else field


@lru_cache(maxsize=4096)
def _retyped(field: Field) -> Field:
    if field.type == "rating":
        return field.but(type="integer", min=str(field.scale[0]), max=str(field.scale[-1]))
    return field.but(type="text", aliases=(*field.aliases, "barcode"))


def _off_the_scale(field: Field) -> InvalidValue:
    return InvalidValue(_("Please give a rating from {low} to {high}.", low=field.scale[0], high=field.scale[-1]))


def _position(given: object) -> Position | None:
    if isinstance(given, Position):
        return given
    if not isinstance(given, Mapping):
        found = [position for position, words in positions_in(str(given))]
        return found[0] if len(found) == 1 else None
    numbers = {key: number for key, number in given.items() if number is not None}
    is_whole = numbers.keys() - {"accuracy"} == {"latitude", "longitude"}
    return Position(**numbers) if is_whole and all(type(one) in (int, float) for one in numbers.values()) else None
