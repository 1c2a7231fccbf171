"""The rules that a picker can show: plain clauses about single fields, joined by all `and` or all `or`."""

import ast
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from formtalk.forms.definition import Field
from formtalk.forms.field_types import FIELD_TYPES
from formtalk.forms.rules.evaluation import WORDS, reference_in, syntax_of
from formtalk.forms.rules.references import spelled
from formtalk.text import listing

Test = Literal["==", "!=", "<", "<=", ">", ">=", "in", "not in", "includes", "lacks", "answered", "blank"]


@dataclass(frozen=True)
class Answer:
    """Another field's answer, in place of a fixed value."""

    name: str


@dataclass(frozen=True)
class Today:
    pass


Operand = str | bool | int | float | tuple[str, ...] | Answer | Today | None

_SYMBOLS: dict[type[ast.AST], Test] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_PRESENCE: dict[Test, str] = {"answered": "is answered", "blank": "is not answered"}
_EQUALITY: dict[Test, str] = {"==": "is", "!=": "is not"}
_SIZE: dict[Test, str] = {">": "is more than", ">=": "is at least", "<": "is less than", "<=": "is at most"}
_ORDER: dict[Test, str] = {">": "is after", ">=": "is not before", "<": "is before", "<=": "is not after"}
_TESTS: dict[str, dict[Test, str]] = {
    "text": _EQUALITY,
    "choice": _EQUALITY | {"in": "is one of", "not in": "is none of"},
    "boolean": _EQUALITY,
    "choices": {"includes": "includes", "lacks": "doesn't include"},
    "number": _EQUALITY | _SIZE,
    "date": _EQUALITY | _ORDER,
    "time": _EQUALITY | _ORDER,
    "datetime": _EQUALITY | _ORDER,
}


@dataclass(frozen=True)
class Clause:
    name: str
    test: Test
    value: Operand = None

    @property
    def source(self) -> str:
        name, value = spelled((self.name,)), _spelled(self.value)
        special = {
            "answered": f"{name} != blank",
            "blank": f"{name} == blank",
            "includes": f"{value} in {name}",
            "lacks": f"{value} not in {name}",
        }
        return special.get(self.test, f"{name} {self.test} {value}")

    def in_words(self, fields: Mapping[str, Field]) -> str:
        field = fields[self.name]
        words = f"“{field.label}” {tests_for(field)[self.test]}"
        match self.value:
            case None:
                return words
            case bool(yes):
                return f"{words} {'Yes' if yes else 'No'}"
            case Answer(name):
                return f"{words} “{fields[name].label}”"
            case Today():
                return f"{words} today"
            case tuple(values):
                return f"{words} {listing([field.choice_labels.get(one, one) for one in values], 'or', most=99)}"
        return f"{words} {field.choice_labels.get(str(self.value), self.value)}"


@dataclass(frozen=True)
class Condition:
    clauses: tuple[Clause, ...] = ()
    joiner: Literal["and", "or"] = "and"

    @property
    def source(self) -> str | None:
        return f" {self.joiner} ".join(clause.source for clause in self.clauses) or None

    def in_words(self, fields: Mapping[str, Field]) -> str:
        return f" {self.joiner} ".join(clause.in_words(fields) for clause in self.clauses)


def tests_for(field: Field) -> dict[Test, str]:
    return _TESTS.get(family_of(field), {}) | _PRESENCE


def family_of(field: Field) -> str:
    """Empty for a list, a file, or a type that there is not."""
    kind = None if field.is_file else FIELD_TYPES.get(field.type)
    return kind.family if kind else ""


def counterparts(name: str, test: Test, fields: Mapping[str, Field]) -> list[Answer | Today]:
    """What that field can be compared with, besides a fixed value."""
    family = family_of(fields[name])
    if test not in _SYMBOLS.values():
        return []
    others = [Answer(other) for other, field in fields.items() if other != name and family_of(field) == family]
    return [*([Today()] if family == "date" else []), *others]


def read_condition(rule: str | None, fields: Mapping[str, Field]) -> Condition | None:
    """None for a rule that says more than clauses about these fields can."""
    if rule is None:
        return Condition()
    tree = syntax_of(rule)
    clauses = []
    for node in tree.values if isinstance(tree, ast.BoolOp) else [tree]:
        clause = _clause(node, fields)
        if clause is None or clause.name not in fields or clause.test not in tests_for(fields[clause.name]):
            return None
        if isinstance(clause.value, Answer | Today) and clause.value not in counterparts(
            clause.name, clause.test, fields
        ):
            return None
        clauses.append(clause)
    return Condition(tuple(clauses), "or" if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.Or) else "and")


def _clause(node: ast.expr, fields: Mapping[str, Field]) -> Clause | None:
    if (name := _name(node)) in fields and fields[name].type == "boolean":
        return Clause(name, "==", True)
    match node:
        case ast.Compare(left=ast.Constant(value=str(value)), ops=[ast.In() | ast.NotIn() as op], comparators=[whole]):
            return Clause(_name(whole), "includes" if isinstance(op, ast.In) else "lacks", value)
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn() as op], comparators=[ast.List(elts=members)]):
            values = tuple(one for one in map(_operand, members) if isinstance(one, str))
            if values and len(values) == len(members):
                return Clause(_name(left), "in" if isinstance(op, ast.In) else "not in", values)
        case ast.Compare(left=left, ops=[ast.Eq() | ast.NotEq() as op], comparators=[ast.Name(id="blank")]):
            return Clause(_name(left), "blank" if isinstance(op, ast.Eq) else "answered")
        case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _SYMBOLS:
            operand = _operand(right)
            return None if operand is None else Clause(_name(left), _SYMBOLS[type(op)], operand)
    return None


def _name(node: ast.expr) -> str:
    return ".".join(reference_in(node) or ())


def _operand(node: ast.expr) -> Operand:
    match node:
        case ast.Constant(value=str() | int() | float() as value) if value != "":
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return -number
        case ast.Name(id=word) if word in WORDS:
            return WORDS[word]
        case ast.Call(func=ast.Name(id="today"), args=[]):
            return Today()
    return Answer(name) if (name := _name(node)) else None


def _spelled(operand: Operand) -> str:
    if isinstance(operand, Answer):
        return spelled((operand.name,))
    return "today()" if isinstance(operand, Today) else json.dumps(operand, ensure_ascii=False)
