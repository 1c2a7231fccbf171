"""REDCap's branching logic and calculations."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import ClassVar

from lark import v_args

from formtalk.exchange.form_files import dialect, terms, text_terms
from formtalk.exchange.form_files.dialect import Call, Dialect, Function, Literal, Node, Nodes
from formtalk.exchange.form_files.terms import BLANK, Term, Untranslatable, arithmetic, constant
from formtalk.text import quoted

_GRAMMAR = r"""
?start: either
?either: both | either OR both -> operation
?both: denial | both AND denial -> operation
?denial: test | NOT denial -> denial
?test: sum | test COMPARISON sum -> operation
?sum: product | sum SIGN product -> operation
?product: signed | product FACTOR signed -> operation
?signed: power | SIGN signed -> signed
?power: atom | atom POWER signed -> operation
?atom: NUMBER -> number
     | TEXT -> text
     | TRUTH -> truth
     | BRACKETS+ -> variable
     | FUNCTION (either ("," either)*)? ")" -> call
     | "(" either ")"

OR.2: /or\b/i | "||"
AND.2: /and\b/i | "&&"
NOT.2: /not\b(?!\s*\()/i | /!(?!=)/
TRUTH.2: /(true|false)\b/i
COMPARISON: /<>|<=|>=|!=|==?|<|>/
SIGN: "+" | "-"
FACTOR: "*" | "/"
POWER: "^"
NUMBER: /\d+\.?\d*|\.\d+/
TEXT: /"[^"]*"|'[^']*'/
BRACKETS: /\[[^\[\]]+\]/
FUNCTION: /[a-z_][\w.]*\s*\(/i
%ignore /\s+/
%ignore /(#|\/\/)[^\n]*/
"""
_IN_A_DAY = {"h": 24, "m": 1440, "s": 86400}
_DAYS_IN = {"y": Decimal("365.2425"), "M": Decimal("30.44")}
_DATE_ORDERS = {"ymd": "%Y-%m-%d", "mdy": "%m-%d-%Y", "dmy": "%d-%m-%Y"}


@dataclass(frozen=True)
class Variable(Node):
    """`[event][name(code)][instance]`, without the brackets."""

    parts: tuple[str, ...]


@v_args(inline=True)
class _Nodes(Nodes):
    def variable(self, *parts: str) -> Node:
        return Variable(tuple(part[1:-1].strip() for part in parts))

    def truth(self, word: str) -> Node:
        return Literal(word.lower() == "true")

    def denial(self, word: str, operand: Node) -> Node:
        return Call("not", (operand,))


def _datediff(first: Term, second: Term, unit: Term, *options: Term) -> Term:
    given = [str(option.value).lower() for option in options if option.fixed]
    order = next((_DATE_ORDERS[word] for word in given if word in _DATE_ORDERS), _DATE_ORDERS["ymd"])
    start, end = _moment(first, order), _moment(second, order)
    gap = arithmetic(end, "-", start)
    gap = gap if "true" in given or "1" in given else terms.call("abs", "number", gap)
    name = unit.value if unit.fixed else None
    if name in _IN_A_DAY:
        return arithmetic(gap, "*", constant(_IN_A_DAY[name]))
    if name in _DAYS_IN:
        return arithmetic(gap, "/", constant(_DAYS_IN[name]))
    if name != "d":
        raise Untranslatable(f"{unit.source} is not a unit of datediff()")
    return gap


def _calcdate(start: Term, offset: Term, unit: Term) -> Term:
    name = unit.value if unit.fixed else None
    if name not in (*_IN_A_DAY, *_DAYS_IN, "d"):
        raise Untranslatable(f"{unit.source} is not a unit of @CALCDATE")
    if name in _IN_A_DAY:
        offset = arithmetic(offset, "/", constant(_IN_A_DAY[name]))
    if start.kind == "time":
        raise Untranslatable("@CALCDATE is given a time of day with no date")
    days = arithmetic(offset, "*", constant(_DAYS_IN[name])) if name in _DAYS_IN else offset
    return terms.as_day(
        arithmetic(start, "+", days), "datetime" if start.kind == "datetime" or name in _IN_A_DAY else "date"
    )


def _moment(term: Term, order: str) -> Term:
    if not (term.fixed and term.kind == "text") or terms.clock_in(term):
        return term
    for pattern in (_DATE_ORDERS["ymd"], order):
        with suppress(ValueError):
            return terms.as_day(constant(datetime.strptime(term.value.replace("/", "-"), pattern).date().isoformat()))
    return terms.as_day(term, "datetime")


def _sum(first: Term, *rest: Term) -> Term:
    """Blank, not 0, while nothing is answered."""
    numbers = [terms.as_number(one) for one in (first, *rest)]
    total = terms.call("sum", "number", *numbers)
    if any(one.kind == "truth" or (one.fixed and one != BLANK) for one in (first, *rest)):
        return total
    return terms.either(terms.compare(terms.first_given(*numbers), "!=", BLANK), total, BLANK)


def _date_part(code: str) -> Function:
    return lambda day: terms.as_number(terms.call("format_date", "text", day, constant(code)))


def _caseless(test: Function) -> Function:
    lower = dialect.textual("lower")
    return lambda text, part: test(lower(text), lower(part))


def _is_number(value: Term) -> Term:
    moment = value.kind in (*terms.DAYS, "time")
    return terms.FALSE if moment else terms.compare(terms.number_or_blank(value), "!=", BLANK)


def _is_integer(value: Term) -> Term:
    fraction = arithmetic(terms.number_or_blank(value), "%", constant(1))
    return terms.all_of(_is_number(value), terms.compare(fraction, "==", constant(0)))


class RedcapLogic(Dialect):
    GRAMMAR, NODES = _GRAMMAR, _Nodes()
    FUNCTIONS: ClassVar = {
        **{name: dialect.numeric(name) for name in ("abs", "sqrt")},
        **{name: dialect.aggregate(name) for name in ("min", "max", "mean", "median", "stdev")},
        **{name: dialect.textual(name) for name in ("lower", "upper", "trim")},
        "if": terms.either,
        "not": terms.negated,
        "sum": _sum,
        "round": dialect.rounded,
        "roundup": dialect.to_places(dialect.numeric("ceil")),
        "rounddown": dialect.to_places(dialect.numeric("floor")),
        "exponential": dialect.numeric("exp"),
        "log": dialect.logarithm,
        "mod": lambda number, by: arithmetic(number, "%", by),
        "datediff": _datediff,
        "calcdate": _calcdate,
        "year": _date_part("%Y"),
        "month": _date_part("%n"),
        "day": _date_part("%e"),
        "isnumber": _is_number,
        "isinteger": _is_integer,
        "isblankormissingcode": lambda value: terms.compare(value, "==", BLANK),
        "contains": _caseless(text_terms.contains),
        "not_contain": lambda text, part: terms.negated(_caseless(text_terms.contains)(text, part)),
        "starts_with": _caseless(text_terms.starts_with),
        "ends_with": _caseless(text_terms.ends_with),
        "length": text_terms.length,
        "left": lambda text, count: dialect.substring(text, constant(0), count),
        "right": text_terms.last,
        "mid": dialect.middle,
        "concat": lambda *texts: text_terms.joined(BLANK, *texts),
        "concat_ws": text_terms.joined,
    }

    def __init__(self, remark: Callable[[str], None], answer: Callable[[str], Term]) -> None:
        super().__init__(remark)
        self._answer = answer

    def term(self, node: Node) -> Term:
        return BLANK if node == Literal("NaN") else super().term(node)

    def call(self, node: Call) -> Term:
        if node.name not in ("datediff", "calcdate", "year", "month", "day"):
            return super().call(node)
        words = {one.value for one in node.arguments if isinstance(one, Literal)}
        if "now" in words and words & _IN_A_DAY.keys():
            raise Untranslatable("rules know the day but not the time of day")
        return super().call(Call(node.name, tuple(map(self._clock, node.arguments))))

    def _clock(self, node: Node) -> Node:
        word = str(node.value).lower() if isinstance(node, Literal) else ""
        if word == "now":
            self.remark("Rules know the day but not the time of day, so “now” stands for the start of today.")
        return Variable(("(today)",)) if word in ("today", "now") else node

    def reference(self, node: Variable) -> Term:
        parts = [part for part in node.parts if part not in ("event-name", "current-instance")] or [node.parts[0]]
        if parts == ["(today)"]:
            return terms.TODAY
        if len(parts) > 1:
            raise Untranslatable(
                f"it reads {quoted(''.join(f'[{part}]' for part in parts))}, of another event or visit"
            )
        variable, _, modifier = parts[0].partition(":")
        if modifier not in ("", "value"):
            raise Untranslatable(f"our rules have nothing like :{modifier}")
        name, _, code = variable.removesuffix(")").partition("(")
        answer = self._answer(name.strip().lower())
        if code and answer.kind != "choices":
            raise Untranslatable(f"[{name}] is not a checkbox field")
        if not code:
            return answer
        codes = {value.lower(): value for value, _ in answer.choices}
        return text_terms.is_chosen(answer, constant(codes.get(code.strip().lower(), code)))
