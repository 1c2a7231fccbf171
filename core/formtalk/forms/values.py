"""One value of one field: accept it or say why not, and show it."""

from datetime import date

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value, Values
from formtalk.forms.field_types import FIELD_TYPES, FieldType
from formtalk.forms.labels import answer_in_words, bare
from formtalk.languages.catalogue import N_, _
from formtalk.languages.en.labels import BORN
from formtalk.languages.writing import is_english
from formtalk.text import shortened

_UNTELLING = ("list", "boolean", "signature")
_WRONG_SIDE = {
    "future": N_("{date} is in the future, and {label} can't be."),
    "past": N_("{date} is in the past, and {label} can't be."),
}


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
    if tense := tense_of(field):
        day = date.fromisoformat(str(value)[:10])
        side = "future" if day > context.today else "past" if day < context.today else tense
        if side != tense:
            raise InvalidValue(
                _(_WRONG_SIDE[side], date=display(field, value, context), label=answer_in_words(field.label))
            )
    return value


def tense_of(field: Field) -> str | None:
    return field.tense or ("past" if is_a_birthday(field) else None)


def is_a_birthday(field: Field) -> bool:
    label = field.label.lower()
    return field.type == "date" and bool(
        BORN.fullmatch(label) or (bare(label).endswith(_("date of birth").lower()) and not is_english())
    )


def display(field: Field, value: Value, context: Context) -> str:
    return type_of(field).display(value, field, context)


def headline(form: Form, values: Values, context: Context) -> str:
    """A record's first few answers, by which a person can tell it from others."""
    telling = [f for f in form.for_respondent.fields if f.name in values and f.type not in _UNTELLING and not f.hidden]
    return " · ".join(shortened(display(field, values[field.name], context), 50) for field in telling[:3]) or form.title
