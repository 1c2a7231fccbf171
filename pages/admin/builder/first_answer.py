"""The widgets for the answer that a field starts with: `suggest` and `default`."""

from functools import partial

import streamlit as st

from formtalk.forms.definition import Field
from pages.admin.builder.open_design import LINE, Keys, told_apart

_LABELS = {"suggest": "Default answer, offered as one tap", "default": "Or an answer to fill in without asking"}
_NONE = "(none)"


def draw(keys: Keys, field: Field, example: str) -> None:
    for key, label in _LABELS.items():
        given = getattr(field, key)
        if field.type == "choices":
            _several(keys, field, key, [] if given is None else given if isinstance(given, list) else [str(given)])
        elif isinstance(given, list | dict):
            parts = given if isinstance(given, list) else [given.get("latitude"), given.get("longitude")]
            keys.widget(LINE, key, label, ", ".join(map(str, parts)), partial(keys.setting, key))
        elif field.type == "boolean":
            keys.pick(key, label, {"": _NONE, True: "Yes", False: "No"})
        elif field.choices:
            keys.pick(key, label, {"": _NONE} | told_apart(field.choice_labels))
        else:
            keys.text(key, label, placeholder=example)


def _several(keys: Keys, field: Field, key: str, values: list[str]) -> None:
    labels = told_apart(field.choice_labels | {value: value for value in values if value not in field.choice_labels})
    more = {"options": list(labels), "format_func": labels.__getitem__, "placeholder": _NONE}
    keys.widget(st.multiselect, key, _LABELS[key], values, lambda many: keys.setting(key, many or None), **more)
