"""Pieces of our rule language that know their type.

XPath and REDCap convert between text, numbers and dates wherever they meet; our rules never do. So each
conversion that the other language would make is written out, and only where the types call for it.
"""

import json
import re
from dataclasses import dataclass, replace
from datetime import time
from decimal import Decimal
from enum import IntEnum
from typing import Any, Literal

from formtalk import limits
from formtalk.errors import BrokenRule
from formtalk.exchange.form_files.assembly import Part, in_rules
from formtalk.forms.rules.evaluation import OneAnswer, parse_rule

Kind = Literal["text", "number", "truth", "yes_no", "date", "datetime", "time", "choices", "items", "blank"]
"""A `truth` is the outcome of a test; a `yes_no` is an answer, which can also be blank."""

_KINDS: dict[str, Kind] = {
    "integer": "number",
    "rating": "number",
    "number": "number",
    "boolean": "yes_no",
    "date": "date",
    "datetime": "datetime",
    "time": "time",
    "choices": "choices",
    "list": "items",
}
_FIELD_TYPES = {"truth": "boolean", "yes_no": "boolean"} | {
    kind: kind for kind in ("number", "date", "datetime", "time")
}
_TRUTHS = {"1": True, "true": True, "0": False, "false": False}
_CLOCK = re.compile(r"(\d\d?:\d\d(?::\d\d)?)(?:\.\d+)?(Z|[+-]\d\d(?::?\d\d)?)?")
DAYS = ("date", "datetime")


class Untranslatable(Exception):
    """Says why, in words that follow "because"."""


class Rank(IntEnum):
    """How tightly a term holds together."""

    CHOICE, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, POWER, ATOM = range(10)


@dataclass(frozen=True)
class Term:
    source: str
    kind: Kind
    rank: Rank = Rank.ATOM
    fixed: bool = False
    """The same whatever the answers are."""
    many: bool = False
    """One value for each item of a list."""
    choices: tuple[tuple[str, str], ...] = ()
    """The value and label of each."""

    def __post_init__(self) -> None:
        if len(self.source) > limits.RULE_CHARACTERS:
            raise Untranslatable(f"a rule can have at most {limits.RULE_CHARACTERS:,} characters")

    @property
    def value(self) -> Any:
        """Of a fixed term."""
        try:
            return parse_rule(self.source).value(OneAnswer(None))
        except BrokenRule as error:
            raise Untranslatable(str(error)) from None

    @property
    def field_type(self) -> str:
        return _FIELD_TYPES.get(self.kind, "text")

    def within(self, rank: int) -> str:
        return self.source if self.rank >= rank else f"({self.source})"


BLANK = Term("blank", "blank", fixed=True)
TRUE, FALSE = Term("true", "truth", fixed=True), Term("false", "truth", fixed=True)
TODAY = Term("today()", "date")


def constant(value: str | bool | int | Decimal | None) -> Term:
    if value is None or value == "":
        return BLANK
    if isinstance(value, bool):
        return TRUE if value else FALSE
    if isinstance(value, str):
        return Term(json.dumps(value, ensure_ascii=False), "text", fixed=True)
    return Term(format(Decimal(value), "f"), "number", Rank.SIGN if value < 0 else Rank.ATOM, fixed=True)


def answer_of(field: Part, *lists: str) -> Term:
    """A field as a rule reads it, from outside the named lists."""
    if field["type"] == "location" and not lists:
        return Term(f"geopoint({in_rules(field['name'])})", "text")
    choices = tuple((one["value"], one["label"]) for one in field.get("choices", ()))
    return Term(in_rules(*lists, field["name"]), _KINDS.get(field["type"], "text"), many=bool(lists), choices=choices)


def built(source: str, kind: Kind, rank: Rank, *parts: Term) -> Term:
    term = Term(source, kind, rank, fixed=all(part.fixed for part in parts))
    if term.fixed and term.value is None and all(part.value is not None for part in parts):
        raise Untranslatable(f"{source} has no value")
    return constant(bool(term.value)) if term.fixed and kind == "truth" else term


def call(name: str, kind: Kind, *arguments: Term) -> Term:
    return built(f"{name}({', '.join(one.source for one in arguments)})", kind, Rank.ATOM, *arguments)


def infix(left: Term, symbol: str, right: Term, kind: Kind, rank: Rank) -> Term:
    chains = rank in (Rank.SUM, Rank.PRODUCT)
    return built(f"{left.within(rank + (not chains))} {symbol} {right.within(rank + 1)}", kind, rank, left, right)


def single(term: Term) -> Term:
    """Where one value is needed of many, the first."""
    return replace(call("coalesce", term.kind, term), choices=term.choices) if term.many else term


def clock_in(term: Term) -> time | None:
    """The time of day that a fixed text spells, without its offset."""
    found = _CLOCK.fullmatch(term.value or "") if term.fixed and term.kind == "text" else None
    try:
        return time.fromisoformat(re.sub(r"^(?=\d:)", "0", found[1])) if found else None
    except ValueError:
        return None


def has_offset(text: str) -> bool:
    return bool((found := _CLOCK.fullmatch(text.rpartition("T")[2])) and found[2])


def as_number(term: Term) -> Term:
    if (term := single(term)).kind in ("number", "blank"):
        return term
    if clock := clock_in(term):
        return arithmetic(constant(clock.hour * 3600 + clock.minute * 60 + clock.second), "/", constant(86_400))
    number = call("number", "number", as_text(term) if term.kind == "choices" else term)
    return constant(number.value) if term.fixed and len(str(number.value)) <= 15 else number


def number_or_blank(term: Term) -> Term:
    """Where a word is a fair thing to meet."""
    try:
        return as_number(term)
    except Untranslatable:
        if not term.fixed:
            raise
        return BLANK


def as_numbers(term: Term) -> Term:
    """As `as_number`, but many stay many."""
    if not term.many:
        return as_number(term)
    return term if term.kind == "number" else Term(f"[number(each) for each in {term.source}]", "number", many=True)


def as_text(term: Term) -> Term:
    if (term := single(term)).kind in ("text", "blank"):
        return term
    if term.kind == "choices":
        return call("join", "text", constant(" "), term)
    text = call("text", "text", as_number(term) if term.kind == "yes_no" else term)
    return constant(text.value) if term.fixed else text


def as_day(term: Term, kind: Kind = "date") -> Term:
    return term if (term := single(term)).kind in (kind, "blank") else call(kind, kind, term)


def as_type(term: Term, field_type: str) -> Term:
    """As the calculation of a field of this type."""
    if field_type == "integer":
        return call("int", "number", as_number(term))
    if field_type in DAYS:
        return as_day(term, _KINDS[field_type])
    if field_type == "time" and term.kind not in ("time", "text", "blank"):
        raise Untranslatable("it gives no time of day")
    return {"number": as_number, "time": _as_clock}.get(field_type, as_text)(term)


def _as_clock(term: Term) -> Term:
    return constant(str(clock)) if (clock := clock_in(term)) else single(term)


def as_truth(term: Term) -> Term:
    if term.kind == "truth":
        return term
    if term.kind == "yes_no":
        return tested(term, "==", TRUE)
    if term.kind == "number" and not term.many:
        return built(f"{term.within(Rank.SUM)} not in [0, blank]", "truth", Rank.COMPARISON, term)
    return tested(term, "!=", BLANK)


def negated(term: Term) -> Term:
    term = as_truth(term)
    return built(f"not {term.within(Rank.ATOM)}", "truth", Rank.NOT, term)


def all_of(*terms: Term) -> Term:
    return _joined("and", Rank.AND, TRUE, FALSE, terms)


def any_of(*terms: Term) -> Term:
    return _joined("or", Rank.OR, FALSE, TRUE, terms)


def _joined(word: str, rank: Rank, idle: Term, decisive: Term, terms: tuple[Term, ...]) -> Term:
    parts = [part for part in dict.fromkeys(map(as_truth, terms)) if part != idle]
    if decisive in parts or len(parts) <= 1:
        return decisive if decisive in parts else next(iter(parts), idle)
    return Term(f" {word} ".join(part.within(rank) for part in parts), "truth", rank)


def tested(left: Term, symbol: str, right: Term) -> Term:
    return infix(left, symbol, right, "truth", Rank.COMPARISON)


def compare(left: Term, symbol: str, right: Term) -> Term:
    """`symbol` is as in our rules. Many values meet a test if one of them does."""
    if left.many != right.many and "blank" not in (left.kind, right.kind):
        many = left if left.many else right
        each = replace(many, source="each", many=False)
        test = compare(each, symbol, right) if left.many else compare(left, symbol, each)
        return Term(f"any({test.source} for each in {many.source})", "truth")
    left, right = single(left), single(right)
    kinds = {left.kind, right.kind}
    if "blank" in kinds:
        return tested(left, symbol, right)
    if "time" in kinds and kinds & {*DAYS}:
        raise Untranslatable("it compares a time of day with a date")
    if kinds & {*DAYS, "time"} and kinds <= {*DAYS, "time", "text"}:
        return tested(_as_moment(left, right), symbol, _as_moment(right, left))
    if symbol in ("==", "!="):
        return _equality(right, symbol, left) if left.fixed else _equality(left, symbol, right)
    return tested(number_or_blank(left), symbol, as_number(right))


def _as_moment(term: Term, beside: Term) -> Term:
    if term.kind != "text":
        return term
    if beside.kind == "time" and term.fixed and not clock_in(term):
        raise Untranslatable(f"{term.source} is not a time of day")
    return _as_clock(term) if beside.kind == "time" else as_day(term, beside.kind)


def _equality(left: Term, symbol: str, right: Term) -> Term:
    truth = _TRUTHS.get(str(as_text(right).value).lower()) if right.fixed else None
    if left.kind == "truth" and truth is not None:
        return left if truth == (symbol == "==") else negated(left)
    if left.kind == "yes_no" and truth is not None:
        return tested(left, symbol, constant(truth))
    if "truth" in (left.kind, right.kind):
        return tested(as_truth(left), symbol, as_truth(right))
    if {left.kind, right.kind} <= {"text", "choices"}:
        return tested(as_text(left), symbol, as_text(right))
    number = number_or_blank(right)
    if number == BLANK:  # a number is never equal to a word
        return constant(symbol == "!=")
    if left.kind == "text" and number.fixed:
        codes = [code for code, _ in left.choices if number_or_blank(constant(code)).value == number.value]
        if len(codes) == 1:
            return tested(left, symbol, constant(codes[0]))
    return tested(number_or_blank(left), symbol, number)


def arithmetic(left: Term, symbol: str, right: Term) -> Term:
    left, right = single(left), single(right)
    rank = {"+": Rank.SUM, "-": Rank.SUM, "**": Rank.POWER}.get(symbol, Rank.PRODUCT)
    if symbol == "-" and left.kind == right.kind and left.kind in DAYS:
        return infix(left, symbol, right, "number", rank)
    days = right.value if rank == Rank.SUM and left.kind == "date" and right.fixed else None
    if isinstance(days, Decimal) and days == days.to_integral_value():
        return infix(left, symbol, right, "date", rank)
    return infix(as_number(left), symbol, as_number(right), "number", rank)


def alike(*terms: Term) -> tuple[Kind, list[Term]]:
    """Terms that can stand for each other, brought to one type."""
    singles = [as_text(term) if term.kind in ("choices", "items") else single(term) for term in terms]
    kinds = {term.kind for term in singles} - {"blank"}
    if len(kinds) <= 1:
        return next(iter(kinds), "blank"), singles
    if kinds == set(DAYS):
        return "datetime", [as_day(term, "datetime") for term in singles]
    if all(term.kind != "text" or (term.fixed and _is_numeral(term.value)) for term in singles):
        return "number", [as_number(term) for term in singles]
    return "text", [as_text(term) for term in singles]


def _is_numeral(text: str | None) -> bool:
    """With no leading zero, which a number would lose."""
    return bool(re.fullmatch(r"-?(0|[1-9]\d*)?(\.\d+)?", text or ""))


def either(test: Term, then: Term, otherwise: Term) -> Term:
    test, (kind, (then, otherwise)) = as_truth(test), alike(then, otherwise)
    if test.fixed:
        return then if test == TRUE else otherwise
    return Term(f"{then.within(Rank.OR)} if {test.within(Rank.OR)} else {otherwise.source}", kind, Rank.CHOICE)


def first_given(*terms: Term) -> Term:
    kind, parts = alike(*terms)
    return call("coalesce", kind, *parts)


def minus(term: Term) -> Term:
    term = as_number(term)
    return built(f"-{term.within(Rank.SIGN)}", "number", Rank.SIGN, term)
