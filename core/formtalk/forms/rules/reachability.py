"""Questions that no answers could lead to.

A condition is tried with one answer of each kind that it tells apart. Whatever else a rule says counts as possible,
so a question is only ever named if it really cannot be asked.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import combinations, pairwise
from typing import Any

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, lineages
from formtalk.forms.rules.evaluation import OneAnswer, parse_rule, reference_in, syntax_of
from formtalk.forms.rules.references import Owners, target_of
from formtalk.forms.values import type_of

_MOST_TRIES = 500
_MOST_FIELDS = 12
_MOST_TICKED = 8

_Answers = dict[int, Any]
"""By the `id` of the field."""
_Verdict = Callable[[_Answers], bool | None]
"""None where it could go either way."""


@dataclass(frozen=True)
class _Condition:
    verdict: _Verdict
    tested: tuple[tuple[Field, tuple[Any, ...]], ...] = ()
    """The fields that it tests, each with what it is compared with."""


_EITHER_WAY = _Condition(lambda answers: None)


def never_asked(form: Form) -> Iterator[tuple[Field, ...]]:
    """Of a form without flaws. What is inside a list that is never asked is not named as well."""
    conditions = {id(field): _asked_when(field, (form, *lists)) for *lists, field in lineages(form)}
    context, out = Context(datetime.min, form.locale_for(None)), set()
    for *lists, field in lineages(form):
        if field.retired or field.compute or any(id(one) in out for one in lists):
            out.add(id(field))
        elif not _possible(conditions[id(field)], conditions, context):
            out.add(id(field))
            yield (*lists, field)


def _possible(wanted: _Condition, conditions: dict[int, _Condition], context: Context) -> bool:
    """A field that is tested can have an answer only where its own condition holds too."""
    fields: dict[int, Field] = {}
    fixed: dict[int, list[Any]] = {}
    tested = list(wanted.tested)
    for field, values in tested:
        if id(field) not in fields and len(fields) < _MOST_FIELDS:
            fields[id(field)] = field
            tested += conditions[id(field)].tested
        fixed.setdefault(id(field), []).extend(values)
    kinds = [(key, found) for key, field in fields.items() if (found := _kinds(field, fixed[key], context))]
    waiting: list[_Answers] = [{}]
    for _ in range(_MOST_TRIES):
        if not waiting:
            return False
        answers = waiting.pop()
        needed = [wanted, *(conditions[key] for key, value in answers.items() if value is not None)]
        if all(one.verdict(answers) is not False for one in needed):
            if len(answers) == len(kinds):
                return True
            key, possible = kinds[len(answers)]
            waiting += [answers | {key: value} for value in possible]
    return True


def _kinds(field: Field, fixed: list[Any], context: Context) -> list[Any] | None:
    """An answer of each kind that comparing with these can tell apart, blank too. None if that is not known."""
    if field.retired:
        return [None]
    named = [value for value in dict.fromkeys(fixed) if value in field.choice_labels]
    other = [value for value in field.choice_labels if value not in named][:1]
    match type_of(field).family:
        case "boolean":
            return [True, False, None]
        case "choice":
            return [*field.choice_labels, None]
        case "choices" if len(named) <= _MOST_TICKED:
            values = [*named, *other]
            return [*(list(some) for size in range(len(values) + 1) for some in combinations(values, size)), None]
        case "number":
            return [*_numbers(field, fixed, context), None]
    return None


def _numbers(field: Field, fixed: list[Any], context: Context) -> list[Decimal]:
    kind = type_of(field)
    bounds: dict[str, Decimal] = {}
    for key in () if field.compute else ("min", "max"):
        with suppress(InvalidValue):
            bounds |= {key: kind.native(kind.parse(given, field, context))} if (given := getattr(field, key)) else {}
    numbers = [Decimal(str(value)) for value in fixed if isinstance(value, int | float)]
    edges = sorted({Decimal(0), *numbers, *bounds.values()})
    tried = [edges[0] - 1, *edges, *((low + high) / 2 for low, high in pairwise(edges)), edges[-1] + 1]
    return [one for one in tried if bounds.get("min", one) <= one <= bounds.get("max", one)]


def _asked_when(field: Field, owners: Owners) -> _Condition:
    parts = [_condition(syntax_of(field.when), owners)] if field.when else []
    if field.choices and len(field.choices) <= _MOST_TRIES and all(choice.when for choice in field.choices):
        rules = dict.fromkeys(choice.when or "" for choice in field.choices)
        parts.append(_joined([_condition(syntax_of(rule), owners) for rule in rules], decisive=True))
    return _joined(parts, decisive=False)


def _joined(parts: list[_Condition], decisive: bool) -> _Condition:
    """By `or` if one true part decides it, and by `and` if one false part does."""

    def verdict(answers: _Answers) -> bool | None:
        found = {part.verdict(answers) for part in parts}
        return decisive if decisive in found else None if None in found else not decisive

    return _Condition(verdict, tuple(one for part in parts for one in part.tested))


def _condition(node: ast.expr, owners: Owners) -> _Condition:
    match node:
        case ast.BoolOp(op=op, values=parts):
            return _joined([_condition(part, owners) for part in parts], isinstance(op, ast.Or))
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            inner = _condition(operand, owners)
            return _Condition(lambda given: None if (held := inner.verdict(given)) is None else not held, inner.tested)
    sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else [node]
    references = {reference for side in sides if (reference := reference_in(side))}
    try:
        fixed = tuple(value for side in sides if not reference_in(side) for value in _fixed(side))
    except (TypeError, ValueError):
        return _EITHER_WAY
    rule = parse_rule(ast.unparse(node))
    if not references:
        return _Condition(lambda answers: rule.holds(OneAnswer(None)))
    passed = target_of(references.pop(), owners)
    if references or not passed or len(passed) > 1 or passed[0].is_list:
        return _EITHER_WAY
    key = id(passed[0])
    return _Condition(lambda given: rule.holds(OneAnswer(given[key])) if key in given else None, ((passed[0], fixed),))


def _fixed(node: ast.expr) -> list[Any]:
    if isinstance(node, ast.List | ast.Tuple):
        return [value for one in node.elts for value in _fixed(one)]
    if isinstance(node, ast.Name) and not reference_in(node):
        return [1] if node.id == "true" else []
    value = ast.literal_eval(node)
    if isinstance(value, int | float) and abs(value) >= 1e15:
        raise ValueError(value)
    return [value]
