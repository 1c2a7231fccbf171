"""From the text of a form file to a sound form, or to every fault in it, each with its place."""

from difflib import get_close_matches
from typing import Any

import yaml
from pydantic import ValidationError

from formtalk import limits
from formtalk.errors import BrokenForm, Fault
from formtalk.forms.definition import Field, Form
from formtalk.forms.parts import Check, Choice, Next, Note
from formtalk.forms.rules.references import followed
from formtalk.forms.soundness import flaws
from formtalk.forms.yaml_tree import Location, Tree

_KEYS = sorted({key for part in (Form, Field, Choice, Check, Note, Next) for key in part.model_fields})
_PLAIN_WORDS = {
    "missing": "is missing",
    "tuple_type": "must be a list",
    "model_type": "must be a set of keys and values",
    "string_type": "must be text; put quotes around it",
    "bool_parsing": "must be true or false",
    "too_short": "must not be empty",
    "string_pattern_mismatch": "must be letters, digits, - and _",
}


def parse_form(text: str, source: str = "form") -> Form:
    if len(text) > limits.FORM_FILE_BYTES:
        raise too_large(source)
    return _build(Tree.read(text, source))


def form_from_data(data: object, source: str = "form") -> Form:
    """As `parse_form`, for a definition that is already lists and mappings."""
    return _build(Tree(source, data))


def form_as_yaml(form: Form) -> str:
    """The text of a form file that `parse_form` reads back as the same form."""
    return yaml.safe_dump(_tidied(form.stored()), allow_unicode=True, sort_keys=False, width=110)


def _tidied(data: Any) -> Any:
    """A choice that is its own label as plain text, and translations after what they translate."""
    if isinstance(data, list):
        return [_tidied(one) for one in data]
    if not isinstance(data, dict):
        return data
    if data.keys() == {"value", "label"} and data["value"] == data["label"]:
        return data["value"]
    return {key: _tidied(data[key]) for key in sorted(data, key=lambda key: key == "translations")}


def too_large(source: str) -> BrokenForm:
    return BrokenForm(source, [Fault(f"a form file can be at most {limits.FORM_FILE_BYTES // 1_000_000} MB")])


def _build(tree: Tree) -> Form:
    if not isinstance(tree.data, dict):
        raise BrokenForm(tree.source, [Fault("a form needs the keys id, title and fields")])
    try:
        form = followed(Form.model_validate(tree.data))
        found = list(flaws(form))
    except ValidationError as error:
        details = error.errors()
        # A list whose every entry is faulty is also reported as too short, which would only mislead.
        causes = [detail for detail in details if detail["type"] != "too_short"] or details
        found = [(detail["loc"], _in_words(detail)) for detail in causes]
    if found:
        raise BrokenForm(
            tree.source, [Fault(f"{_place(tree.data, at)}: {text}", tree.line_of(at)) for at, text in found]
        )
    return form


def _in_words(detail: Any) -> str:
    if detail["type"] == "extra_forbidden":
        near = get_close_matches(str(detail["loc"][-1]).lower(), set(_KEYS) - {detail["loc"][-1]}, 1, 0.7)
        return f"is not a known key; did you mean “{near[0]}”?" if near else "is not a known key"
    if detail["type"] == "value_error":
        return str(detail["ctx"]["error"])
    return _PLAIN_WORDS.get(detail["type"], str(detail["msg"]).replace("Input should", "must"))


def _place(data: Any, at: Location) -> str:
    """'field “items”, field “amount”, key “min”' for `("fields", 3, "fields", 1, "min")`."""
    parts: list[str] = []
    for before, step in zip((None, *at), at, strict=False):
        if isinstance(step, int) and isinstance(data, list):
            data = data[step]
            name = data.get("name") if isinstance(data, dict) else None
            parts[-1] = f"field “{name}”" if before == "fields" and name else f"{before} entry {step + 1}"
        elif isinstance(data, dict):
            data = data.get(step)
            parts.append(f"key “{step}”")
    return ", ".join(parts)
