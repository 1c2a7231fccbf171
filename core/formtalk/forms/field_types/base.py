"""What every field type can do."""

from abc import ABC, abstractmethod
from decimal import Decimal
from typing import Any, ClassVar, Literal

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.languages.catalogue import N_, _, ngettext, spoken

Family = Literal["text", "number", "boolean", "date", "time", "datetime", "choice", "choices", "location", "files"]
"""What widgets, exports and grounding go by, so that a new type of a known family needs no code there."""

_Counted = Literal["character", "choice", "item"]

LENGTH_KEYS = frozenset({"min_length", "max_length"})
RANGE_KEYS = frozenset({"min", "max"})


class FieldType(ABC):
    family: ClassVar[Family]
    keys: ClassVar[frozenset[str]] = frozenset()
    """The type-specific keys that a field of this type may have."""

    @abstractmethod
    def parse(self, given: object, field: Field, context: Context) -> Value:
        """The JSON form of a value given as JSON, as plain text or as a Python object."""

    def check(self, value: Any, field: Field, context: Context) -> None:
        """Hold a parsed value to the field's constraints."""
        return

    def display(self, value: Any, field: Field, context: Context) -> str:
        return str(value)

    def native(self, value: Any) -> Any:
        """The Python object that rules compare and widgets show."""
        return value

    def from_rule(self, result: Any, field: Field) -> object:
        """What a `compute` rule gave, made ready for `parse`."""
        return format(result.normalize(), "f") if isinstance(result, Decimal) else result


class Ordered(FieldType):
    keys = RANGE_KEYS
    bounds: ClassVar[tuple[str, str]] = (
        N_("{label} must be at least {limit}, so I can't use {given}."),
        N_("{label} must be at most {limit}, so I can't use {given}."),
    )

    def check(self, value: Value, field: Field, context: Context) -> None:
        for bound, outside, words in ((field.min, "__lt__", self.bounds[0]), (field.max, "__gt__", self.bounds[1])):
            limit = None if bound is None else self.parse(bound, field, context)
            if limit is not None and getattr(self.native(value), outside)(self.native(limit)):
                shown, allowed = self.display(value, field, context), self.display(limit, field, context)
                raise InvalidValue(_(words, label=field.subject, limit=allowed, given=shown))


def check_length(length: int, noun: _Counted, field: Field) -> None:
    if field.min_length is not None and length < field.min_length:
        raise InvalidValue(
            _("{label} needs at least {amount}.", label=field.subject, amount=_amount(field.min_length, noun))
        )
    if field.max_length is not None and length > field.max_length:
        most, given = _amount(field.max_length, noun), spoken().number(length)
        raise InvalidValue(
            _("{label} can have at most {amount}; that has {given}.", label=field.subject, amount=most, given=given)
        )


def _amount(count: int, noun: _Counted) -> str:
    if noun == "character":
        return ngettext("{count} character", "{count} characters", count)
    if noun == "choice":
        return ngettext("{count} choice", "{count} choices", count)
    return ngettext("{count} item", "{count} items", count)
