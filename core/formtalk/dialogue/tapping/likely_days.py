"""The days that a date question offers as one tap each."""

from datetime import timedelta

from babel.dates import format_date

from formtalk.forms.context import Context
from formtalk.forms.definition import Field
from formtalk.forms.values import is_a_birthday
from formtalk.languages.catalogue import _, spoken


def likely_days(field: Field, context: Context) -> dict[str, str]:
    """A week's labels, by value. Only where the author gave a tense, and no bounds that could refuse them."""
    if field.type != "date" or not field.tense or field.min or field.max or is_a_birthday(field):
        return {}
    second, step = (_("Yesterday"), -1) if field.tense == "past" else (_("Tomorrow"), 1)
    days = [context.today + timedelta(step * away) for away in range(7)]
    labels = [_("Today"), second, *(format_date(day, "EEE d", spoken().locale) for day in days[2:])]
    return {day.isoformat(): label for day, label in zip(days, labels, strict=True)}
