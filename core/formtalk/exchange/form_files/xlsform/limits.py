"""What an XLSForm question allows: its constraint, range, default and filtered choices."""

import re
from decimal import Decimal, InvalidOperation

from formtalk import limits
from formtalk.exchange.form_files import terms
from formtalk.exchange.form_files.assembly import Part
from formtalk.exchange.form_files.dialect import Call, Literal, Node, Operation
from formtalk.exchange.form_files.spelling import in_our_spelling
from formtalk.exchange.form_files.terms import Term, Untranslatable, constant
from formtalk.exchange.form_files.xlsform.rows import Row
from formtalk.exchange.form_files.xlsform.survey import Survey, is_expression
from formtalk.exchange.form_files.xlsform.xpath_syntax import ITSELF
from formtalk.text import quoted

_TENSES: dict[Node, str] = {
    Operation(ITSELF, "<=", Call("today", ())): "past",
    Operation(ITSELF, ">=", Call("today", ())): "future",
}
_PHOTO_SIZE = re.compile(r"max-pixels ?= ?([1-9]\d{2,3})", re.I)
_BOUNDS = {">=": ("min", 0), "<=": ("max", 0), ">": ("min", 1), "<": ("max", -1)}


def limit(survey: Survey, row: Row, field: Part) -> None:
    stepped = _range(survey, row, field) if row.kind == "range" else terms.TRUE
    if field["type"] == "file" and (size := _PHOTO_SIZE.fullmatch(row.line["parameters"])):
        field["photo_size"] = int(size[1])
    elif row.kind != "range" and row.line["parameters"]:
        survey.remark(row, f"The parameters {quoted(row.line['parameters'])} have no effect here.")
    if row.kind == "date" and (row.looks("year") or row.looks("month-year")):
        survey.remark(row, "It asks for a year or a month only. A whole date is asked for.")
    rule = terms.all_of(stepped, _constraint(survey, row, field))
    field["rule"] = None if rule == terms.TRUE else rule.source
    if row.line["choice_filter"] and "choices" in field:
        _filter(survey, row, field)
    if (default := row.line["default"]) and not field.get("compute"):
        if is_expression(default) or field["type"] in ("file", "signature", "list"):
            survey.remark(row, f"The default {quoted(default)} is not a fixed answer. It is asked with none.")
        else:
            field["suggest"] = (
                default.split() if field["type"] == "choices" else in_our_spelling(default, field["type"])
            )


def _constraint(survey: Survey, row: Row, field: Part) -> Term:
    text = row.line["constraint"]
    if text and field.get("hidden"):
        survey.remark(row, "ODK checks no constraint on a hidden field. It was left out.")
        return terms.TRUE
    worded = any(column.startswith("constraint_message") for column in row.line.cells)

    def absorb(part: Node) -> bool:
        if part in _TENSES and field["type"] == "date" and not worded and "tense" not in field:
            field["tense"] = _TENSES[part]
            return True
        return _as_key(part, field)

    found = survey.xpath(row).condition(text, lambda part: not field.get("compute") and absorb(part))
    if found.trouble:
        survey.remark(
            row, f"The constraint {quoted(text)} cannot carry over, because {found.trouble}. That part is not checked."
        )
    return found.term


def _as_key(part: Node, field: Part) -> bool:
    """Put a plain bound or pattern in the field's own keys, where widgets and refusals can use it."""
    textual, key = field["type"] in ("text", "long_text", "barcode"), ""
    value: object = None
    match part:
        case Call("regex", (subject, Literal(str(value)))) if subject == ITSELF and textual:
            key = "pattern"
        case Operation(subject, symbol, Literal(Decimal() as number)) if symbol in _BOUNDS:
            bound, step = _BOUNDS[symbol]
            whole = number == number.to_integral_value()
            if subject == ITSELF and (
                (field["type"] == "integer" and whole) or (field["type"] == "number" and not step)
            ):
                key, value = bound, format(number + step, "f")
            lengths = Call("string-length" if textual else "count-selected", (ITSELF,))
            if subject == lengths and (textual or field["type"] == "choices") and whole and number > 0:
                key, value = f"{bound}_length", int(number) + step
    if not key or key in field:
        return False
    field[key] = value
    return True


def _range(survey: Survey, row: Row, field: Part) -> Term:
    given = dict(re.findall(r"(\w+)\s*=\s*([^\s,;]+)", row.line["parameters"].lower()))
    try:
        start, end, step = (Decimal(given.get(key, usual)) for key, usual in (("start", 1), ("end", 10), ("step", 1)))
        whole = all(int(number) == number for number in (start, end, step))
    except (InvalidOperation, ValueError, OverflowError):
        raise survey.assembly.refusal(row.line.place, "a range's start, end and step must be numbers.") from None
    low, high = sorted((start, end))
    field |= {"type": "integer" if whole else "number", "min": str(low), "max": str(high)}
    field["(hint)"] = f"From {low} to {high}{'' if abs(step) in (0, 1) else f', in steps of {abs(step)}'}."
    if row.looks("rating") and whole and abs(step) == 1 and 0 < high - low < limits.RATING_POINTS:
        field |= {"type": "rating", "(hint)": ""}
    if not step or (whole and abs(step) == 1):
        return terms.TRUE
    offset = terms.arithmetic(terms.answer_of(field), "-", constant(start))
    return terms.compare(terms.arithmetic(offset, "%", constant(abs(step))), "==", constant(0))


def _filter(survey: Survey, row: Row, field: Part) -> None:
    """The filter is worked out for each choice, with that choice's columns filled in."""
    text, xpath = row.line["choice_filter"], survey.xpath(row)
    try:
        node = xpath.parse(text)
        tests = [
            terms.any_of(*(xpath.about(line).value(node) for line in choice["(lines)"]))
            if "(lines)" in choice
            else terms.TRUE
            for choice in field["choices"]
        ]
    except Untranslatable as error:
        survey.remark(
            row, f"The choice filter {quoted(text)} cannot carry over, because {error}. Every choice is offered."
        )
        return
    for choice, test in zip(field["choices"], tests, strict=True):
        choice["when"] = None if test == terms.TRUE else test.source
