"""One value of one field: accept it or say why not, and show it."""

import re
from datetime import date

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value, Values
from formtalk.forms.field_types import FIELD_TYPES, FieldType
from formtalk.forms.labels import answer_in_words
from formtalk.text import shortened

_UNTELLING = ("list", "boolean", "signature")
_BORN = re.compile(r"(?:(?:what is |what's )?your |\w+'s )?(?:date of birth|birth ?date|dob)\W*")


def type_of(field: Field) -> FieldType:
    return FIELD_TYPES[field.type]


def clean(field: Field, given: object, context: Context) -> Value:
    """The JSON form of a value that meets its field's constraints."""
    kind = type_of(field)
    value = kind.parse(given, field, context)
    try:
        kind.check(value, field, context)
    except InvalidValue as refusal:
        raise InvalidValue(field.message or str(refusal)) from None
    return value


def clean_answer(field: Field, given: object, context: Context) -> Value:
    """As `clean`, for a value given just now. Only then does `tense` apply, since days pass."""
    value = clean(field, given, context)
    if tense := field.tense or ("past" if field.type == "date" and _BORN.fullmatch(field.label.lower()) else None):
        day = date.fromisoformat(str(value)[:10])
        side = "future" if day > context.today else "past" if day < context.today else tense
        if side != tense:
            shown = display(field, value, context)
            raise InvalidValue(f"{shown} is in the {side}, and {answer_in_words(field.label)} can't be.")
    return value


def display(field: Field, value: Value, context: Context) -> str:
    return type_of(field).display(value, field, context)


def headline(form: Form, values: Values, context: Context) -> str:
    """A record's first few answers, by which a person can tell it from others."""
    telling = [f for f in form.fields if f.name in values and f.type not in _UNTELLING and not f.hidden]
    return " · ".join(shortened(display(field, values[field.name], context), 50) for field in telling[:3]) or form.title
