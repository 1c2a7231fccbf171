"""The rule language: a small, closed subset of Python's expression syntax, evaluated by walking its tree.

`None` is blank. Numbers are `Decimal`. An operation that has no sensible result (text times a date, a division
by zero, an enormous power) gives blank, so a rule that loaded never raises.
"""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal, localcontext
from functools import lru_cache
from itertools import permutations
from typing import Any, Protocol

from formtalk import limits
from formtalk.errors import BrokenRule
from formtalk.forms.patterns import matches_pattern, pattern_flaw
from formtalk.forms.rules.functions import FUNCTIONS, MAX_TEXT
from formtalk.forms.rules.functions import is_blank as is_blank
from formtalk.text import listing, quoted

_MAX_DEPTH = 150
_MAX_EXPONENT = 100
_MAX_PATTERNS = 20
_HAIR = Decimal("1e-17")
WORDS = {"true": True, "false": False, "blank": None}

Reference = tuple[str, ...]
"""A field's name, then any names inside it: `("items", "amount")`."""


class Facts(Protocol):
    @property
    def today(self) -> date: ...

    def look_up(self, reference: Reference) -> Any: ...


@dataclass(frozen=True)
class OneAnswer:
    """Facts in which every field has the same value."""

    value: Any
    today: date = date.min

    def look_up(self, reference: Reference) -> Any:
        return self.value


def _add(left: Any, right: Any) -> Any:
    if isinstance(left, date) and isinstance(right, Decimal):
        return left + timedelta(days=float(right))
    if isinstance(left, str) and isinstance(right, str):
        return (left + right)[:MAX_TEXT]
    return +left + +right


def _subtract(left: Any, right: Any) -> Any:
    if isinstance(left, date) and isinstance(right, Decimal):
        return _add(left, -right)
    first, second = _alike(left, right)
    gap = first - second
    return Decimal(gap // timedelta(seconds=1)) / 86_400 if isinstance(gap, timedelta) else gap


def _settled(result: Any) -> Any:
    """A third has no last digit, so three of them fall a hair short of 1, and `int` or `>=` would show it."""
    if isinstance(result, Decimal) and -9 < result.adjusted() < 10 and 0 < abs(result - round(result, 9)) < _HAIR:
        return round(result, 9).normalize()
    return result


def _alike(left: Any, right: Any) -> tuple[Any, Any]:
    """Let a date meet "2026-01-31", and a date and time meet a plain date."""
    if isinstance(left, date | time) and isinstance(right, str):
        return left, type(left).fromisoformat(right)
    if isinstance(left, str) and isinstance(right, date | time):
        return type(right).fromisoformat(left), right
    if isinstance(left, date) and isinstance(right, date) and type(left) is not type(right):
        return _day(left), _day(right)
    return left, right


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _equal(left: Any, right: Any) -> bool:
    if is_blank(left) or is_blank(right):
        return is_blank(left) and is_blank(right)
    return bool(_or_blank(lambda: operator.eq(*_alike(left, right))))


def _within(item: Any, whole: Any) -> bool:
    if isinstance(whole, list):
        return any(_equal(item, member) for member in whole)
    return isinstance(item, str) and isinstance(whole, str) and item != "" and item in whole


def _ordered(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], bool]:
    return lambda left, right: bool(_or_blank(lambda: compare(*_alike(left, right))))


def _or_blank(compute: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return compute(*arguments)
    except (ArithmeticError, AttributeError, TypeError, ValueError):
        return None


_ARITHMETIC: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: _add,
    ast.Sub: _subtract,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda left, right: Decimal(math.floor(left / right)),
    ast.Mod: lambda left, right: +left % right,  # on text, % would format it
    ast.Pow: operator.pow,
}
_SIGNS: dict[type[ast.AST], Callable[[Any], Any]] = {
    ast.Not: operator.not_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_COMPARISONS: dict[type[ast.AST], Callable[[Any, Any], bool]] = {
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: not _equal(left, right),
    ast.Lt: _ordered(operator.lt),
    ast.LtE: _ordered(operator.le),
    ast.Gt: _ordered(operator.gt),
    ast.GtE: _ordered(operator.ge),
    ast.In: _within,
    ast.NotIn: lambda item, whole: not _within(item, whole),
}

_LOOPS = (ast.ListComp, ast.GeneratorExp)

_Step = Callable[[Facts], Any]


@dataclass(frozen=True)
class _Visit:
    """The facts inside a `for`, where one name stands for the item at hand."""

    outer: Facts
    name: str
    item: Any

    @property
    def today(self) -> date:
        return self.outer.today

    def look_up(self, reference: Reference) -> Any:
        if reference[0] != self.name:
            return self.outer.look_up(reference)
        return _or_blank(lambda: self.item.look_up(reference[1:])) if reference[1:] else self.item


@dataclass(frozen=True)
class Rule:
    references: tuple[Reference, ...]
    _run: _Step

    def value(self, facts: Facts) -> Any:
        with localcontext(Emax=_MAX_EXPONENT, Emin=-_MAX_EXPONENT):
            return self._run(facts)

    def holds(self, facts: Facts) -> bool:
        return bool(self.value(facts))


def syntax_of(rule: str) -> ast.expr:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(f"({rule}\n)", mode="eval").body


@lru_cache(maxsize=8192)
def parse_rule(source: str) -> Rule:
    if len(source) > limits.RULE_CHARACTERS:
        raise BrokenRule(f"a rule can have at most {limits.RULE_CHARACTERS:,} characters")
    try:
        tree = syntax_of(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise BrokenRule(f"{quoted(source)} is not a valid rule: {getattr(error, 'msg', 'too complex')}") from None
    references = tuple(dict.fromkeys(_references(tree, 0)))
    _check_cost(tree)
    return Rule(references, _compile(tree))


def comparisons(source: str) -> Iterator[tuple[Reference, object]]:
    """Each field that a rule compares with a fixed text or number, and that value."""
    pairs = (pair for node in ast.walk(syntax_of(source)) for pair in compared_with_constants(node))
    return ((reference, fixed.value) for one, fixed in pairs if (reference := reference_in(one)))


def compared_with_constants(node: ast.AST) -> Iterator[tuple[ast.expr, ast.Constant]]:
    for one, other in permutations([node.left, *node.comparators] if isinstance(node, ast.Compare) else [], 2):
        members = other.elts if isinstance(other, ast.List | ast.Tuple) else [other]
        yield from ((one, each) for each in members if isinstance(each, ast.Constant))


def _check_cost(tree: ast.AST) -> None:
    """Nothing slow may run once for every item of a list."""

    def patterns(node: ast.AST) -> int:
        return sum(isinstance(one, ast.Call) and getattr(one.func, "id", "") == "matches" for one in ast.walk(node))

    if patterns(tree) > _MAX_PATTERNS:
        raise BrokenRule(f"a rule can use matches at most {_MAX_PATTERNS} times")
    for loop in (node for node in ast.walk(tree) if isinstance(node, _LOOPS)):
        if patterns(loop) or sum(isinstance(node, _LOOPS) for node in ast.walk(loop)) > 1:
            raise BrokenRule("a `for` cannot hold another `for`, or matches")


def reference_in(node: ast.AST) -> Reference | None:
    """The field that this names outright."""
    match node:
        case ast.Name(id=name) if name not in WORDS:
            return (name,)
        case ast.Call(func=ast.Name(id="field"), args=[ast.Constant(value=str(name))], keywords=[]):
            return tuple(name.split("."))
        case ast.Attribute(value=owner, attr=name) if outer := reference_in(owner):
            return (*outer, name)
    return None


def _references(node: ast.AST, depth: int) -> Iterator[Reference]:
    if depth > _MAX_DEPTH:
        raise BrokenRule(f"a rule can nest at most {_MAX_DEPTH} operations deep")
    match node:
        case ast.Attribute(value=ast.Subscript(value=owner, slice=index), attr=name) if items := reference_in(owner):
            yield from [(*items, name), *_references(index, depth + 1)]
            return
        case ast.ListComp(elt=result, generators=[loop]) | ast.GeneratorExp(elt=result, generators=[loop]) if (
            items := reference_in(loop.iter)
        ) and isinstance(loop.target, ast.Name):
            inside = [found for part in (result, *loop.ifs) for found in _references(part, depth + 1)]
            yield from [items, *((*items, *one[1:]) if one[0] == loop.target.id else one for one in inside)]
            return
    children = list(node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node))
    inner = [found for child in children for found in _references(child, depth + 1)]
    reference = reference_in(node)
    yield from [reference] if reference else inner


def _constant(value: object) -> _Step:
    fixed = Decimal(str(value)) if type(value) in (int, float) else value
    return lambda facts: fixed


def _apply(function: Callable[..., Any], nodes: list[ast.expr]) -> _Step:
    steps = [_compile(node) for node in nodes]
    return lambda facts: _or_blank(function, *[step(facts) for step in steps])


def _compile(node: ast.expr) -> _Step:
    if reference := reference_in(node):
        return lambda facts: facts.look_up(reference)
    match node:
        case ast.Constant(value=str() | int() | float() | None as value):
            return _constant(value)
        case ast.Name(id=word):
            return _constant(WORDS[word])
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return _apply(lambda *values: list(values), items)
        case ast.BoolOp(op=op, values=parts):
            steps, combine = [_compile(part) for part in parts], all if isinstance(op, ast.And) else any
            return lambda facts: combine(step(facts) for step in steps)
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _SIGNS:
            return _apply(_SIGNS[type(sign)], [operand])
        case ast.BinOp(left=left, op=symbol, right=right) if type(symbol) in _ARITHMETIC:
            work_out = _ARITHMETIC[type(symbol)]
            return _apply(lambda first, second: _settled(work_out(first, second)), [left, right])
        case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _COMPARISONS:
            holds, first, second = _COMPARISONS[type(op)], _compile(left), _compile(right)
            return lambda facts: holds(first(facts), second(facts))  # most rules are this, so it has a short way
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(op) in _COMPARISONS for op in ops):
            tests = [_COMPARISONS[type(op)] for op in ops]
            return _apply(lambda *sides: all(test(*sides[n : n + 2]) for n, test in enumerate(tests)), [left, *rest])
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            return _apply(lambda held, then, other: then if held else other, [test, body, otherwise])
        case ast.Attribute(value=ast.Subscript(value=owner, slice=index), attr=name) if reference_in(owner):
            return _apply(lambda items, place: _item(items, place).look_up((name,)), [owner, index])
        case ast.Subscript(value=owner, slice=index) if reference_in(owner):
            return _apply(_item, [owner, index])
        case ast.ListComp(elt=result, generators=[loop]) | ast.GeneratorExp(elt=result, generators=[loop]):
            return _compile_loop(result, loop)
        case ast.Call():
            return _compile_call(node)
    raise BrokenRule(f"{quoted(ast.unparse(node))} cannot be used in a rule")


def _item(items: Any, place: Decimal) -> Any:
    return items[int(place) - 1] if 1 <= place <= len(items) else None


def _compile_loop(result: ast.expr, loop: ast.comprehension) -> _Step:
    if not (isinstance(loop.target, ast.Name) and reference_in(loop.iter)) or loop.is_async:
        raise BrokenRule("a `for` goes through one list field, as in [one.amount for one in items if one.paid]")
    name, items, value, tests = loop.target.id, _compile(loop.iter), _compile(result), [*map(_compile, loop.ifs)]

    def run(facts: Facts) -> list[Any]:
        found = items(facts)
        visits = (_Visit(facts, name, item) for item in (found if isinstance(found, list) else []))
        return [value(visit) for visit in visits if all(test(visit) for test in tests)]

    return run


def _position(items: Any, facts: Facts) -> Decimal:
    return Decimal(list.index(items, facts.outer if isinstance(facts, _Visit) else facts) + 1)


def _compile_call(node: ast.Call) -> _Step:
    match node:
        case ast.Call(func=ast.Name(id="position"), args=[owner], keywords=[]) if items := reference_in(owner):
            return lambda facts: _or_blank(_position, facts.look_up(items), facts)
        case ast.Call(func=ast.Name(id="matches"), args=[text, ast.Constant(value=str(pattern))], keywords=[]):
            if trouble := pattern_flaw(pattern):
                raise BrokenRule(f"{quoted(pattern)} {trouble}")
            return _apply(lambda given: matches_pattern(pattern, given or ""), [text])
        case ast.Call(func=ast.Name(id="matches")):
            raise BrokenRule('matches takes a text and a pattern in quotes, as in matches(code, "[A-Z]+")')
        case ast.Call(func=ast.Name(id="today"), args=[], keywords=[]):
            return lambda facts: facts.today
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in FUNCTIONS:
            return _apply(FUNCTIONS[name], arguments)
    known = listing([*FUNCTIONS, "matches", "position", "today", "field"], most=99)
    raise BrokenRule(f"{quoted(ast.unparse(node))} is not a known function; rules can use {known}")
