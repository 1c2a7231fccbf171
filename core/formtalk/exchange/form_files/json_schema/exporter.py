"""The JSON Schema (draft 2020-12) that the values of every record of a form fit."""

from datetime import datetime
from typing import Any

from formtalk.exchange.form_files.json_schema.shapes import Schema
from formtalk.exchange.form_files.json_schema.values import OWN_TYPE
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form
from formtalk.forms.values import type_of

_CLOCK = r"\d{2}:\d{2}(:\d{2})?"
_BY_TYPE: dict[str, Schema] = {
    "text": {"type": "string"},
    "email": {"type": "string", "format": "idn-email"},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "location": {
        "type": "object",
        OWN_TYPE: "location",
        "properties": {
            "latitude": {"type": "number", "minimum": -90, "maximum": 90},
            "longitude": {"type": "number", "minimum": -180, "maximum": 180},
            "accuracy": {"type": ["number", "null"], "minimum": 0, "description": "In metres."},
        },
        "required": ["latitude", "longitude"],
        "additionalProperties": False,
    },
    "boolean": {"type": "boolean"},
    "date": {"type": "string", "format": "date"},
}
# JSON Schema's own formats for times and addresses demand a time zone and a scheme, which these values lack.
_PATTERNS = {
    "phone": r"\+[1-9]\d+",
    "money": r"-?\d+(\.\d+)?",
    "time": _CLOCK,
    "datetime": rf"\d{{4}}-\d{{2}}-\d{{2}}T{_CLOCK}",
}
_UNSAID_KEYS = ("when", "required_when", "rule", "compute", "tense", "unit", "currency", "photo_size")


def form_as_json_schema(form: Form) -> Schema:
    """What JSON Schema has no words for, such as a rule, stands in a `$comment`."""
    form = form.for_respondent
    checks = "; ".join(f"check: {check.rule}" for check in form.checks)
    head = {"title": form.title, "description": form.description, "$comment": checks}
    context = Context(datetime.min, form.locale_for(None))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | _said(head) | _object(form, context)


def _object(owner: Form | Field, context: Context) -> Schema:
    return {
        "type": "object",
        "properties": {field.name: _property(field, context) for field in owner.fields},
        "required": [
            field.name for field in owner.fields if field.required and not (field.when or field.allow_unknown)
        ],
        "additionalProperties": False,
    }


def _property(field: Field, context: Context) -> Schema:
    value = _list(field, context) if field.is_list else _value(field, context)
    unsaid = (*_UNSAID_KEYS, *(() if value["type"] in ("integer", "number") else ("min", "max")))
    comment = "; ".join(f"{key}: {getattr(field, key)}" for key in unsaid if getattr(field, key, None))
    about = {"$comment": comment, "readOnly": bool(field.compute) or None, "deprecated": field.retired or None}
    return _said({"title": field.label, "description": field.description} | value | about)


def _list(field: Field, context: Context) -> Schema:
    items = _said({"title": field.item_label}) | _object(field, context)
    least = field.min_length or (1 if field.required else None)
    return {"type": "array", "items": items, "minItems": least, "maxItems": field.max_length}


def _value(field: Field, context: Context) -> Schema:
    def parsed(given: object) -> Any:
        return None if given is None else type_of(field).parse(given, field, context)

    default = {"default": parsed(field.suggest if field.default is None else field.default)}
    if field.type == "choices":
        lengths = {"minItems": field.min_length, "maxItems": field.max_length}
        return {"type": "array", "items": _choice(field), "uniqueItems": True} | lengths | default
    if field.type == "files":
        lengths = {"minItems": field.min_length, "maxItems": field.max_length}
        return {"type": "array", OWN_TYPE: "files", "items": {"type": "string"}} | lengths
    if field.type == "rating":
        return {"type": "integer", OWN_TYPE: "rating", "minimum": field.scale[0], "maximum": field.scale[-1]} | default
    if field.type == "choice":
        return _choice(field) | default
    schema = _BY_TYPE.get(field.type) or {"type": "string", OWN_TYPE: field.type}
    if schema["type"] != "string":
        return schema | {"minimum": parsed(field.min), "maximum": parsed(field.max)} | default
    pattern = field.pattern or _PATTERNS.get(field.type)
    lengths = {"minLength": field.min_length, "maxLength": field.max_length}
    return schema | lengths | {"pattern": pattern and f"^(?:{pattern})$"} | default


def _choice(field: Field) -> Schema:
    if all(choice.value == choice.label for choice in field.choices):
        return {"type": "string", "enum": list(field.choice_labels)}
    return {"type": "string", "oneOf": [{"const": one.value, "title": one.label} for one in field.choices]}


def _said(schema: Schema) -> Schema:
    return {key: value for key, value in schema.items() if value is not None and value != ""}
