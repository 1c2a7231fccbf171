"""The answers that an alert may carry, in words."""

from collections.abc import Collection

from formtalk.forms.context import Context
from formtalk.forms.definition import QUOTED_ANSWER, Field, Form, Values
from formtalk.forms.values import display
from formtalk.text import shortened


def included(form: Form, values: Values, names: Collection[str], context: Context) -> list[str]:
    """A line for each that is answered, in the form's order."""
    fields = (one for one in form.fields if set(one.names) & set(names) and values.get(one.name) not in (None, []))
    return [f"{_label(one)}: {_in_words(one, values, context)}" for one in fields]


def _label(field: Field) -> str:
    """Without any answer that it quotes, which the author has not chosen."""
    return shortened(QUOTED_ANSWER.sub("…", field.label)).rstrip(":")


def _in_words(field: Field, values: Values, context: Context) -> str:
    if not field.is_list:
        return display(field, values[field.name], context)
    items = (
        ", ".join(_in_words(one, item, context) for one in field.fields if item.get(one.name) not in (None, []))
        for item in values[field.name]
    )
    return "; ".join(items)
