"""One JSON Schema value that is not an object, as the type and the limits of a field."""

import json
import math
import re
from collections.abc import Callable
from typing import Any

from formtalk.exchange.form_files.assembly import Part, in_rules
from formtalk.exchange.form_files.json_schema.shapes import PATTERNS, Schema, kind_of
from formtalk.exchange.form_files.wording import plain
from formtalk.forms.field_types import FIELD_TYPES
from formtalk.forms.patterns import matches_pattern, pattern_flaw
from formtalk.text import listing, quoted

Remark = Callable[[str], None]

OWN_TYPE = "x-formtalk-type"
_FORMATS = {
    **dict.fromkeys(("email", "idn-email"), "email"),
    **dict.fromkeys(("uri", "url", "iri"), "url"),
    **dict.fromkeys(("phone", "tel"), "phone"),
    "date": "date",
    "time": "time",
    "date-time": "datetime",
    "textarea": "long_text",
}
_OCTET = r"(25[0-5]|2[0-4]\d|1?\d?\d)"
_FORMAT_PATTERNS = {
    "uuid": r"^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$",
    "ipv4": rf"^({_OCTET}\.){{3}}{_OCTET}$",
}


def value_keys(name: str, shape: Schema, remark: Remark) -> Part:
    kind = kind_of(shape)
    if kind == "boolean":
        keys = _boolean(name, shape)
    elif "enum" in shape:
        keys = {"type": "choice", "choices": choices(shape)}
        keys["default"] = keys["choices"][0]["value"] if len(keys["choices"]) == 1 else None
        if kind != "string":
            remark("Its values are numbers. They became choices, which are saved as text.")
    elif kind in ("integer", "number"):
        keys = _number(name, shape, kind) | ({"type": "rating"} if shape.get(OWN_TYPE) == "rating" else {})
    elif shape.get(OWN_TYPE) == "location":
        keys = {"type": "location"}
    else:
        if kind != "string":
            remark("It has no single type. It is asked for as text.")
        keys = _text(shape, remark)
    default = shape.get("default")
    return (
        keys
        if default is None or keys.get("default")
        else keys | {"suggest": _spelled(default) if "choices" in keys else default}
    )


def choices(shape: Schema) -> list[Part]:
    names = [*shape.get("enumNames", ()), *[""] * len(shape["enum"])]
    labels = {_spelled(value): name for value, name in zip(shape["enum"], names, strict=False) if value is not None}
    return [{"value": value, "label": plain(str(name or "")) or value} for value, name in labels.items() if value]


def literal(value: Any, field: Part) -> str:
    """A JSON value as a rule spells it beside this field."""
    return json.dumps(_spelled(value) if "choices" in field else value, ensure_ascii=False)


def whole_match(patterns: list[str]) -> str:
    """A schema's pattern may match anywhere in a value; ours must match all of it."""
    if len(patterns) == 1 and (anchored := re.fullmatch(r"\^(.*[^\\])\$", patterns[0])):
        outside = re.sub(r"\\.|\[(?:\\.|[^\]])*\]", "", anchored[1])
        while (flatter := re.sub(r"\([^()]*\)", "", outside)) != outside:
            outside = flatter
        if "|" not in outside:
            return anchored[1]
    return "".join(f"(?=(?s:.*?)(?:{pattern}))" for pattern in patterns) + "(?s:.*)" if patterns else ""


def _spelled(value: Any) -> str:
    return value.strip() if isinstance(value, str) else json.dumps(value)


def _boolean(name: str, shape: Schema) -> Part:
    allowed = [value for value in shape.get("enum", ()) if isinstance(value, bool)]
    if len(set(allowed)) != 1:
        return {"type": "boolean"}
    message = f"This form can only be saved with a {'yes' if allowed[0] else 'no'} here."
    return {"type": "boolean", "rule": f"{in_rules(name)} == {json.dumps(allowed[0])}", "message": message}


def _number(name: str, shape: Schema, kind: str) -> Part:
    low, high = shape.get("minimum"), shape.get("maximum")
    above, below, step = shape.get("exclusiveMinimum"), shape.get("exclusiveMaximum"), shape.get("multipleOf")
    if kind == "integer":
        lows = [*([] if low is None else [math.ceil(low)]), *([] if above is None else [math.floor(above) + 1])]
        highs = [*([] if high is None else [math.floor(high)]), *([] if below is None else [math.ceil(below) - 1])]
        low, high, above, below = max(lows, default=None), min(highs, default=None), None, None
    tests = [(above, "> {}", "more than"), (below, "< {}", "less than"), (step or None, "% {} == 0", "a multiple of")]
    rules = {f"{in_rules(name)} {test.format(n)}": f"{words} {n}" for n, test, words in tests if n is not None}
    bounds = [f"{words} {n}" for n, words in ((low, "at least"), (high, "at most")) if n is not None]
    message = f"That must be {listing([*bounds, *rules.values()])}." if rules else ""
    return {"type": kind, "min": low, "max": high, "rule": " and ".join(rules), "message": message}


def _text(shape: Schema, remark: Remark) -> Part:
    form, patterns = shape.get("format", ""), list(dict.fromkeys(shape.get(PATTERNS, ())))
    own = str(shape.get(OWN_TYPE))
    kind = own if own in FIELD_TYPES and "choices" not in FIELD_TYPES[own].keys else _FORMATS.get(form, "text")
    if form in _FORMAT_PATTERNS:
        patterns.append(_FORMAT_PATTERNS[form])
    elif form and form not in _FORMATS:
        remark(f"The format {quoted(form)} is not checked: any text is taken.")
    if kind == "text" and _spells_a_date(whole_match(patterns)):
        remark("Its pattern is that of a date. It is asked for as a whole date, and saved as YYYY-MM-DD.")
        return {"type": "date"}
    keys = {"min_length": shape.get("minLength") or None, "max_length": shape.get("maxLength")}
    keys["pattern"] = whole_match(patterns)
    if "pattern" in FIELD_TYPES[kind].keys:
        return {"type": "long_text" if kind == "text" and shape.get("maxLength", 0) > 500 else kind} | keys
    if any(keys.values()) and kind != own:
        remark(f"It is checked as a {kind}, and not by its pattern or length.")
    return {"type": kind}


def _spells_a_date(pattern: str) -> bool:
    dates, others = ("1984-12-31", "2026-01-09"), ("19841231", "1984-1231", "31-12-1984", "1984-12-311", "1984-12")
    usable = pattern and not pattern_flaw(pattern)
    return [one for one in (*dates, *others) if usable and matches_pattern(pattern, one)] == list(dates)
