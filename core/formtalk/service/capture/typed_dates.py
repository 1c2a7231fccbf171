"""A date typed into a box of its own. It is read as in the chat, but every word has to belong to it."""

from contextlib import suppress

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.values import type_of
from formtalk.languages.catalogue import _
from formtalk.reading.finders.candidates import Unclear
from formtalk.reading.finders.typed_values import find_typed, fits, utterance_of, value_of
from formtalk.text import quoted


def read_date(text: str, field: Field, context: Context) -> Value:
    """The JSON value for a `date` or `datetime` field."""
    kind, utterance = type_of(field), utterance_of(text.strip(" ."))
    with suppress(InvalidValue):
        return kind.parse(text, field, context)
    whole = (one for one in find_typed(utterance, context) if fits(one, field) and one.span.holds(utterance.all))
    if (found := next(whole, None)) and not isinstance(value := value_of(found, utterance, field, context), Unclear):
        return value
    example = kind.display(kind.parse(_example(field, context), field, context), field, context)
    if field.type == "date":
        raise InvalidValue(
            _(
                "I can't read {given} as a date. Write it in full, such as “{example}”.",
                given=quoted(text),
                example=example,
            )
        )
    raise InvalidValue(
        _(
            "I can't read {given} as a date and time. Write it in full, such as “{example}”.",
            given=quoted(text),
            example=example,
        )
    )


def _example(field: Field, context: Context) -> str:
    return context.today.isoformat() + ("" if field.type == "date" else "T14:30")
