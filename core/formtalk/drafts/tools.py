"""The tools that read and change a draft. None of them saves."""

import math
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from formtalk.drafts.answers import Mark
from formtalk.drafts.vetting import Arguments, Tool
from formtalk.forms.definition import Value


def _json_value(given: object) -> object:
    if isinstance(given, list | tuple) and all(isinstance(one, str) for one in given):
        return list(given)
    if isinstance(given, str | int) or (isinstance(given, float) and math.isfinite(given)):
        return given
    if isinstance(given, dict) and "latitude" in given and all(map(_is_a_number, given.values())):
        return dict(given)
    raise ValueError("must be text, a finite number, true, false or a list of text")


def _is_a_number(given: object) -> bool:
    return given is None or isinstance(given, int) or (isinstance(given, float) and math.isfinite(given))


_VALUE_SCHEMA = {
    "anyOf": [
        {"type": "string"},
        {"type": "number"},
        {"type": "boolean"},
        {"type": "array", "items": {"type": "string"}},
    ]
}
Given = Annotated[Value, PlainValidator(_json_value), WithJsonSchema(_VALUE_SCHEMA)]


class SetField(Tool):
    """Set or correct a field. `quote`: their exact words."""

    name = "set_field"
    field: str
    value: Given
    quote: str = ""


class MarkField(Tool):
    """They give no value for a field, and say why."""

    name = "mark_field"
    field: str
    mark: Mark
    quote: str = ""


class ClearField(Tool):
    """Empty a field, if asked to."""

    name = "clear_field"
    field: str
    quote: str = ""


class ItemValue(Arguments):
    field: str
    value: Given
    quote: str = ""


class AddItem(Tool):
    """Add one item to a list field, with the values given for it."""

    name = "add_item"
    field: str
    values: tuple[ItemValue, ...] = ()


class RemoveItem(Tool):
    """Remove a list item, such as items[2], if asked to."""

    name = "remove_item"
    item: str
    quote: str = ""


class AttachFile(Tool):
    """Give a file field an upload that has just been stored, or a typed signature.

    No model or client is offered this tool.
    """

    name = "attach_file"
    field: str
    value: str
    quote: str = ""


class GetState(Tool):
    """Read every value in the draft."""

    name = "get_state"


class ValidateState(Tool):
    """List what is missing and which checks fail."""

    name = "validate_state"


class ClearState(Tool):
    """Start over, if asked to."""

    name = "clear_state"
    quote: str = ""


DRAFT_TOOLS: dict[str, type[Tool]] = {
    tool.name: tool
    for tool in (SetField, MarkField, ClearField, AddItem, RemoveItem, GetState, ValidateState, ClearState)
}
