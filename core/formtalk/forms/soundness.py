"""What must hold between the parts of a form, beyond the shape of each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from graphlib import CycleError, TopologicalSorter

from babel.numbers import is_currency
from pydantic import BaseModel

from formtalk import limits
from formtalk.errors import InvalidValue
from formtalk.forms.alerts.flaws import alert_flaws
from formtalk.forms.context import Context, find_locale
from formtalk.forms.definition import QUOTED_ANSWER, Field, Form, lineages
from formtalk.forms.field_types import FIELD_TYPES
from formtalk.forms.field_types.attachments import Attachment
from formtalk.forms.parts import Check, Choice, Note
from formtalk.forms.patterns import pattern_flaw
from formtalk.forms.rules.evaluation import Reference, parse_rule
from formtalk.forms.rules.references import Owners, target_of
from formtalk.forms.runs import MOST_IN_A_ROW, answer_for_all
from formtalk.forms.staff.faults import staff_flaws
from formtalk.forms.values import clean, type_of
from formtalk.forms.yaml_tree import Location
from formtalk.text import listing, quoted

_LIST_KEYS = frozenset({"fields", "item_label", "notes", "min_length", "max_length"})
_VALUE_KEYS = frozenset({"default", "suggest", "compute", "hidden", "remember", "prefill"})
_FORMATS = {
    "date": "year-month-day, such as 2026-01-31",
    "time": "hours and minutes, such as 14:30",
    "datetime": "year-month-day and time, such as 2026-01-31 14:30",
}
TYPED_KEYS = _LIST_KEYS.union(_VALUE_KEYS, *(kind.keys for kind in FIELD_TYPES.values()))


def keys_of_type(name: str) -> frozenset[str]:
    """Of the keys that only some types have."""
    if name == "list":
        return _LIST_KEYS
    kind = FIELD_TYPES.get(name)
    return frozenset() if kind is None else kind.keys if isinstance(kind, Attachment) else kind.keys | _VALUE_KEYS


def flaws(form: Form) -> Iterator[tuple[Location, str]]:
    if sum(1 for _ in lineages(form)) > limits.FIELDS:
        yield ("fields",), f"a form can have at most {limits.FIELDS:,} fields"
        return
    if form.python:
        yield ("python",), "only a form made from a class has this; remove it, and do without the class's validators"
    if form.locale and not find_locale(form.locale):
        yield ("locale",), f"{quoted(form.locale)} is not a locale, such as en-GB"
    yield from _field_flaws((form,), (), Context(datetime.min, form.locale_for(None)))
    for key in ("checks", "warn", "next", "alerts", "assign", "urgent"):
        for index, part in enumerate(getattr(form, key)):
            yield from _name_flaws(part, (key, index), (form,))
    yield from _urgent_flaws(form)
    yield from alert_flaws(form)
    yield from staff_flaws(form)
    yield from _circles(form)


def _urgent_flaws(form: Form) -> Iterator[tuple[Location, str]]:
    for index, entry in enumerate(form.urgent):
        if not (entry.phrases or entry.when or entry.plain_words):
            yield ("urgent", index), "needs `phrases`, a `when` rule or `plain_words`, or it would never show"
        if entry.when and not parse_rule(entry.when).references:
            yield ("urgent", index, "when"), "has to name a field"
        for phrase in entry.phrases:
            if not any(map(str.isalnum, phrase)):
                yield ("urgent", index, "phrases"), f"{quoted(phrase)} has no word in it"


def _field_flaws(owners: Owners, at: Location, context: Context) -> Iterator[tuple[Location, str]]:
    for index, note in enumerate(owners[-1].notes):
        yield from _name_flaws(note, (*at, "notes", index), owners)
        if note.before and note.before not in owners[-1].by_name:
            yield (*at, "notes", index, "before"), f"there is no field named {quoted(note.before)} here"
    for index, name in _claimed_twice(owners[-1].fields):
        yield (*at, "fields", index, "was"), f"{quoted(name)} is, or was, the name of another field"
    seen: set[str] = set()
    for index, field in enumerate(owners[-1].fields):
        here = (*at, "fields", index)
        if field.name in seen:
            yield (*here, "name"), "another field has this name"
        seen.add(field.name)
        yield from _name_flaws(field, here, owners)
        for number, choice in enumerate(field.choices if field.has_dependent_choices else ()):
            yield from _name_flaws(choice, (*here, "choices", number), owners)
        yield from (((*here, key), text) for key, text in _key_flaws(field, context))
        for key in ("remember", "prefill"):
            if getattr(field, key) and len(owners) > 1:
                yield (*here, key), "does not apply inside a list"
        if field.is_list and len(owners) > limits.LIST_DEPTH:
            yield here, f"lists can nest at most {limits.LIST_DEPTH} deep"
        elif field.is_list:
            yield from _field_flaws((*owners, field), here, context)


def _key_flaws(field: Field, context: Context) -> Iterator[tuple[str, str]]:
    if not field.is_list and field.type not in FIELD_TYPES:
        yield "type", f"{quoted(field.type)} is not a type; use {listing([*FIELD_TYPES, 'list'], 'or', most=99)}"
        return
    allowed = keys_of_type(field.type)
    if misplaced := sorted((field.model_fields_set & TYPED_KEYS) - allowed):
        yield from ((key, f"does not apply to a field of type {field.type}") for key in misplaced)
        return
    for key in allowed & {"fields", "choices"}:
        if not getattr(field, key):
            yield key, f"is needed for a field of type {field.type}"
    for value, times in Counter(choice.value for choice in field.choices).items():
        if times > 1:
            yield "choices", f"{quoted(value)} is listed twice"
    for _, value in _claimed_twice(field.choices):
        yield "choices", f"{quoted(value)} is under `was`, but is or was another choice"
    if field.answer_all and answer_for_all(field) is None:
        yield "answer_all", f"must be yes or no, or one of the field's own choices, of at most {MOST_IN_A_ROW}"
    if field.prefill and field.compute:
        yield "prefill", "cannot go with compute"
    if field.hidden and not field.compute:
        yield "hidden", "applies only to a field with `compute`"
    if field.compute and (field.required or field.default is not None or field.compose):
        yield "compute", "cannot go with required, default or compose"
    if field.suggest is not None and (field.compute or field.default is not None):
        yield "suggest", "cannot go with default or compute, which fill the field in without asking"
    if field.required_when and (field.required or field.compute):
        yield "required_when", "cannot go with required or compute"
    if field.retired and field.required:
        yield "retired", "cannot go with required"
    if field.currency and not is_currency(field.currency):
        yield "currency", f"{quoted(field.currency)} is not a currency code, such as USD"
    if field.max_length is not None and (field.min_length or 0) > field.max_length:
        yield "min_length", "is more than max_length"
    if field.pattern and (trouble := pattern_flaw(field.pattern)):
        yield "pattern", trouble
    elif not field.is_list:
        yield from _value_flaws(field, context)


def _value_flaws(field: Field, context: Context) -> Iterator[tuple[str, str]]:
    kind, key = type_of(field), "min"
    try:
        bounds = []
        for key in ("min", "max"):
            if (bound := getattr(field, key)) is not None:
                bounds.append(kind.native(kind.parse(bound, field, context)))
        if bounds != sorted(bounds):
            yield "min", "is more than max"
        elif field.type == "rating" and not 2 <= len(field.scale) <= limits.RATING_POINTS:
            yield (
                "max",
                f"a rating has from 2 to {limits.RATING_POINTS} points, and runs from 1 to 5 unless told otherwise",
            )
            return
        for key in ("default", "suggest"):
            if (answer := getattr(field, key)) is not None:
                clean(field, answer, context)
    except InvalidValue as refusal:
        example = _FORMATS.get(kind.family)
        malformed = example and _unreadable(getattr(field, key), field, context)
        yield key, f"{refusal} Write it as {example}." if malformed else str(refusal)


def _unreadable(given: object, field: Field, context: Context) -> bool:
    try:
        type_of(field).parse(given, field, context)
    except InvalidValue:
        return True
    return False


def _is_named(reference: Reference, owners: Owners) -> bool:
    return tuple(field.name for field in target_of(reference, owners) or ()) == reference


def _claimed_twice(parts: Sequence[Field | Choice]) -> Iterator[tuple[int, str]]:
    """Each former name that another of these has, or had."""
    claims = Counter(name for part in parts for name in set(part.names))
    return ((index, name) for index, part in enumerate(parts) for name in part.was if claims[name] > 1)


def _name_flaws(part: BaseModel, at: Location, owners: Owners) -> Iterator[tuple[Location, str]]:
    """Names, in a part's rules and in the answers that its texts quote, that are no field's."""
    for key in ("when", "required_when", "rule", "compute"):
        for reference in parse_rule(rule).references if (rule := getattr(part, key, None)) else ():
            if not _is_named(reference, owners):
                name = quoted(".".join(reference))
                yield (*at, key), f"there is no field named {name}; put quotes around it if it is text"
    for key in part.TEXT_KEYS if isinstance(part, Field | Note | Check) else ():
        for name in QUOTED_ANSWER.findall(getattr(part, key)):
            if target_of(tuple(name.split(".")), owners) is None:
                yield (*at, key), f"there is no field named {quoted(name)} to quote"


def _circles(form: Form) -> Iterator[tuple[Location, str]]:
    names, needs = {}, {}
    for *lists, field in lineages(form):
        names[id(field)] = field.name
        needs[id(field)] = [id(one) for reference in field.needs for one in target_of(reference, (form, *lists)) or []]
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        yield (
            ("fields",),
            f"the `when` and `compute` rules go round in a circle: {' → '.join(names[one] for one in error.args[1])}",
        )
