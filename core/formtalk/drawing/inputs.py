"""The right widget for each family of field. The widget only collects; the field's type does the checking."""

from datetime import date, datetime, time
from typing import Any

import streamlit as st

from formtalk.drawing.labels import literal
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.values import type_of
from formtalk.languages.catalogue import _, pgettext

_EARLIEST, _LATEST = date(1800, 1, 1), date(2200, 12, 31)


def value_input(field: Field, value: Value | None, key: str, context: Context) -> Value | None:
    """Draw the widget, and give what it holds; None if it is empty."""
    kind = type_of(field)
    shown = None if value is None else kind.native(value)
    measure = field.unit or field.currency
    label = literal(f"{field.label} ({measure})" if measure else field.label)
    order = "DD/MM/YYYY" if context.day_first else "MM/DD/YYYY"
    options = list(field.choice_labels)
    given: Any
    match kind.family:
        case "text" if field.type == "long_text":
            given = st.text_area(label, shown, key=key, height=160)
        case "text":
            given = st.text_input(label, shown, key=key)
        case "location":
            given = st.text_input(label, shown and str(shown), key=key, placeholder="51.5007, -0.1246")
        case "number":
            number, digits = None if shown is None else float(shown), "%.2f" if field.type == "money" else "%g"
            exact = digits if number is None or float(digits % number) == number else "%f"
            given = st.number_input(label, value=number, key=key, step=1.0, format=exact)
            given = None if given is None else format(given, ".15g")
        case "boolean":
            words = {True: _("Yes"), False: _("No")}
            given = st.radio(
                label, (True, False), _place((True, False), shown), words.__getitem__, key=key, horizontal=True
            )
        case "date":
            given = st.date_input(label, shown, *_span(shown), key=key, format=order)
        case "time":
            given = st.time_input(label, shown, key=key, step=60)
        case "datetime":
            given = st.datetime_input(label, shown, *_span(shown and shown.date()), key=key, format=order, step=60)
        case "choice":
            place, hint = _place(options, shown), _("Choose an option")
            given = st.selectbox(label, options, place, field.choice_labels.__getitem__, key=key, placeholder=hint)
        case "choices":
            given = st.multiselect(
                label,
                options,
                shown,
                field.choice_labels.__getitem__,
                key=key,
                placeholder=pgettext("no choice made", "None"),
            )
    if isinstance(given, date | time | datetime):
        return given.isoformat()
    return None if isinstance(given, str) and not given.strip() else given


def _span(day: date | None) -> tuple[date, date]:
    return min(_EARLIEST, day or _EARLIEST), max(_LATEST, day or _LATEST)


def _place(options: Any, value: object) -> int | None:
    return options.index(value) if value in options else None
