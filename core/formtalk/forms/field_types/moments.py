"""Dates and times."""

from datetime import date, datetime, time

import regex
from babel.dates import format_date, format_time

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field
from formtalk.forms.field_types.base import RANGE_KEYS, Ordered
from formtalk.languages.catalogue import N_, _
from formtalk.languages.writing import is_english
from formtalk.text import quoted


class Date(Ordered):
    family = "date"
    keys = RANGE_KEYS | {"tense"}
    bounds = (
        N_("{label} must be on or after {limit}, so I can't use {given}."),
        N_("{label} must be on or before {limit}, so I can't use {given}."),
    )

    def parse(self, given: object, field: Field, context: Context) -> str:
        try:
            return date.fromisoformat(str(given).strip()).isoformat()
        except ValueError:
            raise InvalidValue(_("{given} isn't a date.", given=quoted(given))) from None

    def display(self, value: str, field: Field, context: Context) -> str:
        return date_in_words(self.native(value), context)

    def native(self, value: str) -> date:
        return date.fromisoformat(value)


class Time(Ordered):
    family = "time"
    bounds = (
        N_("{label} must be at or after {limit}, so I can't use {given}."),
        N_("{label} must be at or before {limit}, so I can't use {given}."),
    )

    def parse(self, given: object, field: Field, context: Context) -> str:
        text = str(given).strip()
        try:
            clock = time.fromisoformat(regex.sub(r"^(?=\d:)", "0", text))
        except ValueError:
            clock = None
        if clock is None or clock.tzinfo or ":" not in text:
            raise InvalidValue(_("{given} isn't a time of day.", given=quoted(given)))
        return clock.isoformat("seconds" if clock.second else "minutes")

    def display(self, value: str, field: Field, context: Context) -> str:
        return _clock_in_words(self.native(value), context)

    def native(self, value: str) -> time:
        return time.fromisoformat(value)


class DateTime(Ordered):
    """The wall clock where the person was; each version of a record names that time zone."""

    family = "datetime"
    keys = Date.keys
    bounds = Time.bounds

    def parse(self, given: object, field: Field, context: Context) -> str:
        text = str(given).strip()
        try:
            moment = datetime.fromisoformat(text)
            if moment.tzinfo and context.now.tzinfo:
                moment = moment.astimezone(context.now.tzinfo)
        except (ValueError, OverflowError):
            moment = None
        if moment is None or ":" not in text:
            raise InvalidValue(_("{given} isn't a date with a time.", given=quoted(given)))
        return moment.replace(tzinfo=None).isoformat(timespec="seconds" if moment.second else "minutes")

    def display(self, value: str, field: Field, context: Context) -> str:
        moment = self.native(value)
        return f"{date_in_words(moment, context)}, {_clock_in_words(moment.time(), context)}"

    def native(self, value: str) -> datetime:
        return datetime.fromisoformat(value)


def date_in_words(day: date, context: Context) -> str:
    if not is_english():
        return format_date(day, "long", context.written_as)
    return f"{day.day} {day:%B} {day.year}" if context.day_first else f"{day:%B} {day.day}, {day.year}"


def _clock_in_words(clock: time, context: Context) -> str:
    if not is_english():
        return format_time(clock, "medium" if clock.second else "short", locale=context.written_as)
    rest = f"{clock:%M:%S}" if clock.second else f"{clock:%M}"
    if "h" in context.conventions.time_formats["short"].pattern:
        return f"{clock.hour % 12 or 12}:{rest} {'am' if clock.hour < 12 else 'pm'}"
    return f"{clock:%H}:{rest}"
