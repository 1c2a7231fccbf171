"""From a program's own values to the tool calls that enter them."""

import math
from collections.abc import Container, Iterator, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from formtalk.drafts.answers import field_at, is_inside, path_in
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.outcomes import Call, Refusal, Trusted
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import AddItem, ClearField, SetField
from formtalk.errors import BadInput
from formtalk.forms.definition import Field
from formtalk.forms.labels import field_in_words
from formtalk.forms.python.type_hints import json_form
from formtalk.text import listing, quoted


def calls_for(values: Mapping[str, object], sheet: Sheet) -> tuple[list[Call], tuple[Refusal, ...]]:
    """The calls, and the refusals of the lists that are left out: a list is replaced whole or not at all.

    Raises `BadInput` for a name that is no field's, which is the program's mistake and not the person's.
    """
    calls = list(_Entry(sheet).calls(values, ""))
    lists = {call.field for call in calls if isinstance(call, AddItem)}
    refused: dict[str, Refusal] = {}
    for one in dispatch(sheet, calls, Trusted("typed")).refusals if lists else ():
        holders = [path for path in lists if one.path and is_inside(one.path, path)]
        if holders and (field := field_at(sheet.form, path := min(holders, key=len))):
            why = f"{' '.join(one.error.problems)} So {field_in_words(field.label)} was left as it was."
            refused.setdefault(path, Refusal(one.error, path, why))
    return list(_Entry(sheet, refused).calls(values, "")), tuple(refused.values())


class _Entry:
    def __init__(self, sheet: Sheet, left_out: Container[str] = ()) -> None:
        self._form, self._last_item, self._left_out = sheet.form, sheet.answers.last_item_id, left_out

    def calls(self, values: Mapping[str, Any], item: str, prefix: str = "") -> Iterator[Call]:
        for name, given in values.items():
            value = dict(given) if isinstance(given, BaseModel) else given
            path = path_in(item, prefix + name)
            field = field_at(self._form, path)
            if path in self._left_out:
                continue
            if field is None and value is None:
                value = self._cleared(item, f"{prefix}{name}_") or None
            if field is None and isinstance(value, Mapping):
                yield from self.calls(value, item, f"{prefix}{name}_")
            elif field is None:
                names = listing((field_at(self._form, item) or self._form).by_name, most=40)
                raise BadInput(f"There is no field {quoted(prefix + name)}. The fields are {names}.")
            elif value is None:
                yield ClearField(field=path)
            elif field.is_list:
                yield from self._items(field, path, value)
            elif field.type == "location" and isinstance(value, Mapping):
                yield SetField(field=path, value=_position(value))
            elif isinstance(value, Mapping):
                raise BadInput(f"{quoted(path)} takes one value, not a mapping.")
            else:
                yield SetField(field=path, value=_given(value))

    def _cleared(self, item: str, prefix: str) -> dict[str, None]:
        """A nested model's fields are in line, under its name."""
        names = (field_at(self._form, item) or self._form).by_name
        return {name.removeprefix(prefix): None for name in names if name.startswith(prefix)}

    def _items(self, field: Field, path: str, items: object) -> Iterator[Call]:
        if not isinstance(items, list | tuple | set | frozenset):
            raise BadInput(f"{quoted(path)} takes a list.")
        yield ClearField(field=path)
        for one in items:
            self._last_item += 1
            yield AddItem(field=path)
            values = dict(one) if isinstance(one, Mapping | BaseModel) else {field.fields[0].name: one}
            yield from self.calls(values, f"{path}[{self._last_item}]")


def _position(given: Mapping[str, object]) -> Any:
    """One of the wrong shape goes as text, for the field to refuse in its own words."""
    try:
        return SetField.model_validate({"field": "", "value": dict(given)}).value
    except ValidationError:
        return repr(dict.fromkeys(given, "…"))


def _given(value: object) -> Any:
    """NaN and infinity go as text, for the field to refuse in its own words."""
    return str(value) if isinstance(value, float) and not math.isfinite(value) else json_form(value)
