"""The XPath of ODK's forms: its grammar, and those of its functions that need only their arguments."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal

from lark import v_args

from formtalk.exchange.form_files import dialect, terms, text_terms
from formtalk.exchange.form_files.dialect import Call, Function, Node, Nodes
from formtalk.exchange.form_files.terms import BLANK, Term, Untranslatable, arithmetic, as_number, as_text, constant
from formtalk.forms.rules.functions import DATE_CODES

GRAMMAR = r"""
?start: either
?either: both | either OR both -> operation
?both: equality | both AND equality -> operation
?equality: order | equality EQUALITY order -> operation
?order: sum | order ORDER sum -> operation
?sum: product | sum SIGN product -> operation
?product: signed | product FACTOR signed -> operation
?signed: atom | SIGN signed -> signed
?atom: NUMBER -> number
     | TEXT -> text
     | "(" either ")"
     | call
     | step ("/" step)* -> relative
     | ("/" step)+ -> absolute
     | call ("/" step)+ -> onward
call: FUNCTION (either ("," either)*)? ")"
step: (NAME | VARIABLE | DOTS) ("[" either "]")*

OR: /or/i
AND: /and/i
EQUALITY: /!=|=/
ORDER: /<=|>=|<|>/
SIGN: "+" | "-"
FACTOR: /\*|div|mod/
NUMBER.2: /\d+\.?\d*|\.\d+/
TEXT: /"[^"]*"|'[^']*'/
DOTS: /\.\.?/
VARIABLE: /\$\{[^{}]+\}/
FUNCTION.2: /[^\W\d][\w.:-]*\s*\(/
NAME: /@?[^\W\d][\w.:-]*/
%ignore /\s+/
"""


@dataclass(frozen=True)
class Step:
    name: str
    """A child's name, `.`, `..` or `${name}`."""
    predicates: tuple[Node, ...] = ()


@dataclass(frozen=True)
class Path(Node):
    steps: tuple[Step, ...]
    start: Call | None = None
    absolute: bool = False


ITSELF = Path((Step("."),))


@v_args(inline=True)
class PathNodes(Nodes):
    def step(self, name: str, *predicates: Node) -> Step:
        return Step(str(name), predicates)

    def relative(self, *steps: Step) -> Node:
        return Path(steps)

    def absolute(self, *steps: Step) -> Node:
        return Path(steps, absolute=True)

    def onward(self, start: Call, *steps: Step) -> Node:
        return Path(steps, start)


def looked_up(cases: list[tuple[Term, Term]]) -> Term:
    """The value of the first case whose test holds."""
    return terms.first_given(BLANK, *(terms.either(test, value, BLANK) for test, value in cases if test != terms.FALSE))


def _count(nodes: Term) -> Term:
    if nodes.kind != "items" and not nodes.many:
        raise Untranslatable("count() is given something that is not in a repeat")
    return terms.call("len", "number", nodes)


def _count_answered(nodes: Term) -> Term:
    if nodes.kind == "choices" or nodes.source.startswith("["):
        raise Untranslatable("count-non-empty() is given several choices or a filtered repeat")
    return _count(nodes)


def _words(text: Term) -> Term:
    return terms.call("words", "choices", as_text(text))


def _count_selected(answer: Term) -> Term:
    if answer.many:
        raise Untranslatable("count-selected() is given the answers of a whole repeat")
    return terms.call("len", "number", answer if answer.kind == "choices" else _words(answer))


_OF_A_GEOPOINT = {"0": "latitude", "1": "longitude", "3": "accuracy"}


def _selected_at(answer: Term, place: Term) -> Term:
    if answer.source.startswith("geopoint(") and place.source in _OF_A_GEOPOINT:
        part = _OF_A_GEOPOINT[place.source] + answer.source.removeprefix("geopoint")
        return Term(f"coalesce({part}, 0)" if place.source == "3" else part, "number")  # typed, it has no accuracy
    if not answer.choices or answer.many:
        raise Untranslatable("selected-at() is given something other than one question's choices")
    if answer.kind != "choices":
        return terms.either(terms.compare(place, "==", constant(0)), answer, BLANK)
    number = arithmetic(place, "+", constant(1))
    return Term(f"{answer.source}[{number.source}]", "text", choices=answer.choices)


def _regex(text: Term, pattern: Term) -> Term:
    if not pattern.fixed:
        raise Untranslatable("the pattern of regex() is not a fixed text")
    return terms.call("matches", "truth", as_text(text), pattern)


def _format_date(day: Term, pattern: Term) -> Term:
    codes = set(re.findall("%(.)", as_text(pattern).value or "")) if pattern.fixed else set()
    if strange := codes - set(DATE_CODES):
        raise Untranslatable(f"our rules have no date code %{min(strange)}")
    if day == terms.TODAY and codes & set("HhMS3"):
        raise Untranslatable("rules know the day but not the time of day")
    if pattern == constant("%Y-%m-%d"):
        return terms.as_day(day)
    return terms.call("format_date", "text", terms.single(day), pattern)


def _decimal_time(moment: Term) -> Term:
    if moment.kind == "date":
        raise Untranslatable("rules know the day but not the time of day")
    days = as_number(moment)
    if moment.kind == "time" or terms.clock_in(moment):
        return days
    return arithmetic(days, "-", dialect.numeric("floor")(days))


def _checklist(least: Term, most: Term, *answers: Term) -> Term:
    if any(one.many for one in answers):
        raise Untranslatable("checklist() is given the answers of a whole repeat")
    count = terms.call("sum", "number", *(as_number(terms.as_truth(one)) for one in answers))
    bounds = ((least, ">="), (most, "<="))
    return terms.all_of(*(terms.compare(count, symbol, bound) for bound, symbol in bounds if bound != constant(-1)))


def _months(first: Term, second: Term) -> Term:
    return terms.call("months_between", "number", terms.single(first), terms.single(second))


FUNCTIONS: dict[str, Function] = {
    **{name: dialect.numeric(name) for name in ("abs", "int", "floor", "sqrt", "exp", "log")},
    **{name: dialect.numeric(name) for name in ("sin", "cos", "tan", "asin", "acos", "atan")},
    **{name: dialect.aggregate(name) for name in ("sum", "min", "max")},
    **dict.fromkeys(("number", "decimal-date-time"), as_number),
    **dict.fromkeys(("format-date", "format-date-time"), _format_date),
    "decimal-time": _decimal_time,
    "string": as_text,
    "normalize-space": lambda text: as_text(_words(text)),
    "true": lambda: terms.TRUE,
    "false": lambda: terms.FALSE,
    "today": lambda: terms.TODAY,
    "pi": lambda: constant(Decimal(str(math.pi))),
    "not": terms.negated,
    "boolean": terms.as_truth,
    "boolean-from-string": lambda text: terms.any_of(
        *(terms.compare(as_text(text), "==", constant(word)) for word in ("true", "1"))
    ),
    "if": terms.either,
    "coalesce": terms.first_given,
    "selected": text_terms.is_chosen,
    "selected-at": _selected_at,
    "count-selected": _count_selected,
    "count": _count,
    "count-non-empty": _count_answered,
    "checklist": _checklist,
    "regex": _regex,
    "string-length": text_terms.length,
    "contains": text_terms.contains,
    "starts-with": text_terms.starts_with,
    "ends-with": text_terms.ends_with,
    "substr": dialect.substring,
    "substring": dialect.middle,
    "empty": lambda answer: terms.compare(answer, "==", BLANK),
    "upper-case": dialect.textual("upper"),
    "lower-case": dialect.textual("lower"),
    "concat": lambda *texts: text_terms.joined(BLANK, *texts),
    "join": text_terms.joined,
    "round": dialect.rounded,
    "ceiling": dialect.numeric("ceil"),
    "pow": lambda number, power: arithmetic(number, "**", power),
    "exp10": lambda power: arithmetic(constant(10), "**", power),
    "log10": lambda number: dialect.logarithm(number, constant(10)),
    "date": lambda value: terms.as_day(value, "date"),
    "date-time": lambda value: terms.as_day(value, "datetime"),
    "difference-in-months": _months,
}
