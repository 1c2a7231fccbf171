"""What XPath and REDCap's logic share: a syntax tree, and the walk that turns it into one of our rules."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any, ClassVar

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from formtalk import limits
from formtalk.errors import BrokenRule
from formtalk.exchange.form_files import terms
from formtalk.exchange.form_files.terms import Term, Untranslatable
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.text import quoted

Function = Callable[..., Term]

_STRAIGHT_QUOTES = str.maketrans("‘’“”\N{NO-BREAK SPACE}", "''\"\" ")
_SYMBOLS = {"=": "==", "<>": "!=", "div": "/", "mod": "%", "^": "**", "&&": "and", "||": "or"}
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


class Node:
    """A part of a parsed expression."""


@dataclass(frozen=True)
class Literal(Node):
    value: str | Decimal | bool


@dataclass(frozen=True)
class Operation(Node):
    left: Node
    symbol: str
    """As our rules spell it."""
    right: Node


@dataclass(frozen=True)
class Call(Node):
    name: str
    arguments: tuple[Node, ...]


@v_args(inline=True)
class Nodes(Transformer[Token, Node]):
    """The rules that both grammars have."""

    def number(self, digits: str) -> Node:
        return Literal(Decimal(digits))

    def text(self, literal: str) -> Node:
        return Literal(literal[1:-1])

    def operation(self, left: Node, symbol: str, right: Node) -> Node:
        return Operation(left, _SYMBOLS.get(symbol.lower(), symbol.lower()), right)

    def signed(self, sign: str, operand: Node) -> Node:
        if sign == "-" and isinstance(operand, Literal) and isinstance(operand.value, Decimal):
            return Literal(-operand.value)
        return Call("-", (operand,)) if sign == "-" else operand

    def call(self, name: str, *arguments: Node) -> Node:
        return Call(name.rstrip("( \t\r\n").lower(), arguments)


@dataclass(frozen=True)
class Condition:
    """As much of a condition as carries over. It holds whenever the whole would."""

    term: Term = terms.TRUE
    trouble: str = ""
    """Why some of it is missing."""


class Dialect(ABC):
    """Translates the expressions of one row."""

    GRAMMAR: ClassVar[str]
    NODES: ClassVar[Nodes]
    FUNCTIONS: ClassVar[Mapping[str, Function]]

    def __init__(self, remark: Callable[[str], None]) -> None:
        self.remark = remark

    @abstractmethod
    def reference(self, node: Any) -> Term:
        """The term for a node that only this language has."""

    def parse(self, text: str) -> Node:
        if len(text) > limits.RULE_CHARACTERS:
            raise Untranslatable(f"a rule can have at most {limits.RULE_CHARACTERS:,} characters")
        for spelling in dict.fromkeys([text, text.translate(_STRAIGHT_QUOTES)]):  # editors curl quotes unasked
            try:
                return _parser(self.GRAMMAR, self.NODES).parse(spelling)  # type: ignore[return-value]
            except UnexpectedInput as error:
                token = getattr(error, "token", None)
                rest = "" if token is not None and token.type == "$END" else spelling[error.pos_in_stream or 0 :]
        raise Untranslatable(f"it cannot be read from {quoted(rest)} on" if rest else "it is incomplete")

    def value(self, node: Node) -> Term:
        """A whole expression, as a rule that loads."""
        try:
            term = terms.single(self.term(node))
            parse_rule(term.source)
        except BrokenRule as error:
            raise Untranslatable(str(error)) from None
        except RecursionError:
            raise Untranslatable("it is nested too deeply") from None
        return term

    def condition(self, text: str, absorb: Callable[[Node], bool] = lambda part: False) -> Condition:
        """Of the parts joined by `and`, those that carry over and that `absorb` does not deal with."""
        kept, trouble = terms.TRUE, ""
        try:
            parts = list(_conjuncts(self.parse(text))) if text else []
        except Untranslatable as error:
            return Condition(trouble=str(error))
        for part in parts:
            try:
                kept = kept if absorb(part) else terms.all_of(kept, self.value(part))
            except Untranslatable as error:
                trouble = trouble or str(error)
        return Condition(kept, trouble)

    def skip_rule(self, text: str) -> Condition:
        found = self.condition(text)
        if found.trouble:
            shown = "always shown" if found.term == terms.TRUE else f"shown whenever {found.term.source}"
            self.remark(
                f"The skip rule {quoted(text)} cannot carry over, because {found.trouble}. "
                f"This is {shown}, and needs no answer."
            )
        return found

    def term(self, node: Node) -> Term:
        match node:
            case Literal(value):
                if isinstance(value, str) and terms.has_offset(value):
                    self.remark(f"The time {quoted(value)} is taken on the person's own clock, without its offset.")
                return terms.constant(value)
            case Operation(left, "and", right):
                return terms.all_of(self.term(left), self.term(right))
            case Operation(left, "or", right):
                return terms.any_of(self.term(left), self.term(right))
            case Operation(left, symbol, right):
                combine = terms.compare if symbol in _COMPARISONS else terms.arithmetic
                return combine(self.term(left), symbol, self.term(right))
            case Call():
                return self.call(node)
        return self.reference(node)

    def call(self, node: Call) -> Term:
        function = terms.minus if node.name == "-" else self.FUNCTIONS.get(node.name)
        if function is None:
            raise Untranslatable(f"our rules have nothing like {node.name}()")
        try:
            inspect.signature(function).bind(*node.arguments)
        except TypeError:
            raise Untranslatable(f"{node.name}() has too many or too few arguments") from None
        return function(*map(self.term, node.arguments))


@cache
def _parser(grammar: str, nodes: Nodes) -> Lark:
    return Lark(grammar, parser="lalr", transformer=nodes)


def _conjuncts(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Operation) and part.symbol == "and":
            waiting += [part.right, part.left]
        else:
            yield part


def numeric(name: str) -> Function:
    return lambda number: terms.call(name, "number", terms.as_number(number))


def textual(name: str) -> Function:
    return lambda text: terms.call(name, "text", terms.as_text(text))


def aggregate(name: str) -> Function:
    def apply(first: Term, *rest: Term) -> Term:
        if name in ("min", "max") and all(one.kind == "date" for one in (first, *rest)):
            return terms.call(name, "date", first, *rest)
        return terms.call(name, "number", *map(terms.as_numbers, (first, *rest)))

    return apply


def to_places(whole: Function) -> Function:
    """From a way to make a number whole, one that keeps some decimals."""

    def apply(number: Term, places: Term | None = None) -> Term:
        if places is None or places == terms.constant(0):
            return whole(number)
        scale = terms.arithmetic(terms.constant(10), "**", places)
        scale = terms.constant(scale.value) if scale.fixed else scale
        return terms.arithmetic(whole(terms.arithmetic(number, "*", scale)), "/", scale)

    return apply


@to_places
def rounded(number: Term) -> Term:
    """ODK and REDCap take a half upwards, so -2.5 is -2, where our `round` would give -3."""
    return numeric("floor")(terms.arithmetic(number, "+", terms.constant(Decimal("0.5"))))


def logarithm(number: Term, base: Term | None = None) -> Term:
    natural = numeric("log")
    if base is None or base == terms.constant("e"):
        return natural(number)
    return terms.arithmetic(natural(number), "/", natural(base))


def substring(text: Term, start: Term, end: Term | None = None) -> Term:
    return terms.call("substring", "text", terms.as_text(text), *(terms.as_number(one) for one in (start, end) if one))


def middle(text: Term, start: Term, count: Term | None = None) -> Term:
    """Counting from 1."""
    first = terms.arithmetic(start, "-", terms.constant(1))
    return substring(text, first, count and terms.arithmetic(first, "+", count))
