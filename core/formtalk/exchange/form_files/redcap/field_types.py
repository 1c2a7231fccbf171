"""REDCap's field types and text validations, as the type and the limits of a field."""

import re
from collections.abc import Callable

from formtalk import limits
from formtalk.errors import BadInput
from formtalk.exchange.form_files.assembly import Part, in_rules
from formtalk.exchange.form_files.tables import Line
from formtalk.exchange.form_files.wording import plain
from formtalk.forms.context import DateOrder
from formtalk.text import counted, listing, quoted

Remark = Callable[[str], None]

_PLAIN_TYPES = {"notes": "long_text", "textarea": "long_text", "yesno": "boolean", "truefalse": "boolean"}
_CHOICE_TYPES = {"radio": "choice", "dropdown": "choice", "select": "choice", "checkbox": "choices"}
_TYPES = ("text", "notes", "radio", "dropdown", "checkbox", "yesno", "truefalse", "calc", "slider", "file", "sql")
_VALIDATIONS = {
    r"int|integer": "integer",
    r"float|number(_\ddp)?(_comma_decimal)?": "number",
    r"date(_[ymd]{3})?": "date",
    r"datetime(_seconds)?(_[ymd]{3})?": "datetime",
    r"time(_hh_mm_ss)?": "time",
    r"email": "email",
    r"phone(_\w+)?": "phone",
    r"url": "url",
}
_DATE_ORDERS: dict[str, DateOrder] = {"dmy": "day_first", "mdy": "month_first"}
_DATE_HINTS = {"day_first": "Day first, like 31/12/2025.", "month_first": "Month first, like 12/31/2025."}
_PATTERNS = {
    "alpha_only": ("[A-Za-z]+", "letters only"),
    "mrn_10d": (r"\d{10}", "10 digits"),
    "mrn_generic": ("[A-Za-z0-9_-]+", "letters, digits, - and _ only"),
    "vmrn": (r"\d{4,9}", "4 to 9 digits"),
    "ssn": (r"\d{3}-\d{2}-\d{4}", "nine digits, like 123-45-6789"),
    "zipcode": (r"\d{5}(-\d{4})?", "a ZIP code, like 12345 or 12345-6789"),
    "postalcode_australia": (r"\d{4}", "4 digits"),
    "postalcode_canada": (r"[A-Za-z]\d[A-Za-z] ?\d[A-Za-z]\d", "a postal code, like K1A 0B1"),
    "postalcode_french": (r"\d{5}", "5 digits"),
    "postalcode_germany": (r"\d{5}", "5 digits"),
    "time_mm_ss": (r"[0-5]\d:[0-5]\d", "minutes and seconds, like 04:30"),
}


def type_keys(name: str, line: Line, remark: Remark) -> Part:
    """Raises `BadInput` for a row that REDCap itself would refuse."""
    kind, validation = line["type"].lower(), line["validation"].lower()
    if kind in _CHOICE_TYPES:
        return {"type": _CHOICE_TYPES[kind], "choices": _choices(line["choices"], remark)}
    if kind in _PLAIN_TYPES:
        return {"type": _PLAIN_TYPES[kind]}
    if kind == "calc":
        if not line["choices"]:
            remark("It has no calculation. It is asked instead.")
        return {"type": "number"}
    if kind == "slider":
        low, high = line["min"] or "0", line["max"] or "100"
        is_short = (
            all(re.fullmatch(r"-?\d{1,9}", end) for end in (low, high))
            and 0 < int(high) - int(low) < limits.RATING_POINTS
        )
        return {"type": "rating" if is_short else "integer", "min": low, "max": high}
    if kind == "file" and validation == "signature":
        return {"type": "signature"}
    if kind == "file":
        remark("Only a photo or a PDF can be attached.")
        return {"type": "file"}
    if kind not in _TYPES:
        raise BadInput(f"{quoted(kind)} is not a field type. Use {listing([*_TYPES, 'descriptive'], 'or')}.")
    if kind == "sql" or line["choices"]:
        remark("Its choices come from a query or an ontology in REDCap. It is asked for as text.")
        return {"type": "text"}
    return _validated(name, line, remark)


def date_order(line: Line) -> DateOrder | None:
    validation = line["validation"].lower()
    return _DATE_ORDERS.get(validation[-3:]) if line["type"].lower() == "text" and validation[:4] == "date" else None


def type_hint(line: Line, order: DateOrder | None) -> str:
    """What REDCap's widget tells by its looks. `order` is the form's."""
    if line["type"].lower() == "slider":
        return _slider_hint(line)
    return _DATE_HINTS[order] if order and line["validation"].lower().startswith("date") else ""


def _slider_hint(line: Line) -> str:
    low, high = line["min"] or "0", line["max"] or "100"
    words = [plain(word) for word in line["choices"].split("|")]
    places = [low, high] if len(words) == 2 else [low, "halfway", high]
    marks = ", ".join(f"{place} is “{word}”" for place, word in zip(places, words, strict=False) if word)
    return f"From {low} to {high}{f': {marks}' if marks else ''}."


def _choices(text: str, remark: Remark) -> list[Part]:
    labels: dict[str, str] = {}
    for entry in _entries(text, remark):
        code, _, label = (part.strip() for part in entry.partition(","))
        if not code:
            raise BadInput(f"the choice {quoted(entry)} needs a code before its comma, as in “1, Yes | 0, No”.")
        if code in labels:
            remark(f"The code {quoted(code)} is listed twice. Its labels were joined into one choice.")
        labels[code] = " / ".join(filter(None, (labels.get(code), " ".join(plain(label).split())))) or code
    if not labels:
        raise BadInput("it has no choices. List them as in “1, Yes | 0, No”.")
    return [{"value": code, "label": label} for code, label in labels.items()]


def _entries(text: str, remark: Remark) -> list[str]:
    """In a list with codes, what follows a bar and has no code is the rest of a label."""
    entries: list[str] = []
    for entry in filter(None, map(str.strip, re.split(r"\||\\n" if "|" in text else r"\\n|\n", text))):
        if "|" in text and entries and "," in entries[0] and "," not in entry:
            remark(f"{quoted(entry)} has no code, so it was kept in the label of the choice before it.")
            entries[-1] += f" | {entry}"
        else:
            entries.append(entry)
    return entries


def _validated(name: str, line: Line, remark: Remark) -> Part:
    validation = line["validation"].lower()
    kind = next((kind for pattern, kind in _VALIDATIONS.items() if re.fullmatch(pattern, validation)), "text")
    keys: Part = {"type": kind}
    if validation.endswith("comma_decimal"):
        remark("The decimal mark is that of the person's browser. Set the form's locale to make it a comma for all.")
    if validation in _PATTERNS:
        keys |= {"pattern": _PATTERNS[validation][0], "message": f"That must be {_PATTERNS[validation][1]}."}
    elif validation and kind == "text":
        remark(f"The validation {quoted(validation)} is not known. Any text is taken.")
    elif kind == "phone":
        remark("Any country's phone number is taken. Set the form's locale to take local ones without a prefix.")
    elif places := re.search(r"(\d)dp", validation):
        message = f"That must be a number{_range(line)} with at most {counted(int(places[1]), 'decimal')}."
        keys |= {"rule": f"round({in_rules(name)}, {places[1]}) == {in_rules(name)}", "message": message}
    return keys


def _range(line: Line) -> str:
    return "".join(f" {word} {line[key]}" for word, key in (("from", "min"), ("up to", "max")) if line[key])
