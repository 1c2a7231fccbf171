"""Which of a receipt's amounts is what was paid in all. Where that is in doubt, none is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

import regex

from formtalk.documents.amounts import Amount, amounts_in, without_currencies
from formtalk.documents.lines import as_quote, has_phrase, words_in
from formtalk.languages import receipts as words

_HEADING_LINES = 6
_COUNT = regex.compile(r"\(\s*\d+\s*\p{L}*\s*\)|\b\d+(?:[.,]\d+)?\s?%")
_INCLUDING = {word for phrase in words.TAX_INCLUDED for word in phrase.split()} | words.TAX | words.TIP
_TOTALS = words.TOTAL | words.GRAND_TOTAL


@dataclass(frozen=True)
class Total:
    value: Decimal
    quote: str


def is_a_receipt(lines: Sequence[str]) -> bool:
    has_a_heading = any(not words.HEADINGS.isdisjoint(words_in(line)) for line in lines[:_HEADING_LINES])
    return has_a_heading or any(_name(one) in _TOTALS | words.WEAK_TOTAL for one in _amounts(lines))


def total_of(lines: Sequence[str]) -> Total | None:
    amounts = _amounts(lines)
    named = [one for one in amounts if _name(one) in _TOTALS and one.value != 0]
    if not named and not _has_a_bare_total(lines):
        named = _stand_in(amounts)
    if not named or any(one.value is None or one.is_negative for one in named) or _is_a_refund(lines):
        return None
    chosen = _last_of_a_sum(named, amounts) or _only([one for one in named if _name(one) in words.GRAND_TOTAL])
    if chosen is None or chosen.value is None or _more_was_paid(chosen, named, amounts):
        return None
    above = [] if chosen.label in lines[chosen.line] else [lines[chosen.line - 1]]
    return Total(chosen.value, as_quote(*above, lines[chosen.line]))


def is_no_total(value: Decimal, lines: Sequence[str]) -> bool:
    """Whether the document has this amount only as a subtotal, a tax, the change or the like."""
    same = [one for one in _amounts(lines) if one.value == value]
    return _is_a_refund(lines) or all(
        one.is_negative or (_name(one) not in _TOTALS and _says(one, words.NOT_A_TOTAL)) for one in same
    )


def _amounts(lines: Sequence[str]) -> list[Amount]:
    """An amount alone on its line has the line above for a label. A row of a table of taxes has none."""
    found: list[Amount] = []
    for place, line in enumerate(lines):
        own = amounts_in(line, place)
        if len(own) == 1 and place and not words_in(without_currencies(line)) and not amounts_in(lines[place - 1]):
            own = [replace(own[0], label=lines[place - 1])]
        is_a_row = any(not words_in(without_currencies(one.label)) for one in own[1:])
        found += [replace(one, label="") for one in own] if is_a_row and _name(own[0]) in _TOTALS else own
    return found


def _name(amount: Amount) -> str:
    return _named(amount.label)


def _named(label: str) -> str:
    """The last column of a label, without what changes nothing: "Total (3 items) incl. 19% VAT, EUR" is "total"."""
    columns = [one for one in _COUNT.sub(" ", without_currencies(label)).split("\t") if words_in(one)]
    said = words_in(columns[-1]) if columns else []
    if len(columns) > 1 and words_in(columns[-2])[-1] in words.NOT_A_TOTAL and not regex.search(r"\d", columns[-2]):
        return ""
    if " ".join(said) not in _TOTALS and has_phrase(" ".join(said), words.TAX_INCLUDED):
        said = [word for word in said if word not in _INCLUDING]
    return " ".join(said)


def _says(amount: Amount, some: frozenset[str]) -> bool:
    return not some.isdisjoint(words_in(amount.label))


def _has_a_bare_total(lines: Sequence[str]) -> bool:
    """Its amount could not be read, so no other may take its place."""
    return any(_named(line) in _TOTALS and line.count("\t") < 2 and not amounts_in(line) for line in lines)


def _stand_in(amounts: Sequence[Amount]) -> list[Amount]:
    weak = [one for one in amounts if _name(one) in words.WEAK_TOTAL and one.value != 0]
    others = [one for one in amounts if one not in weak and not _says(one, words.PAYMENT | words.TAX)]
    return weak if _only(weak) and not others else []


def _only(amounts: Sequence[Amount]) -> Amount | None:
    return amounts[0] if len({one.value for one in amounts}) == 1 else None


def _last_of_a_sum(named: Sequence[Amount], amounts: Sequence[Amount]) -> Amount | None:
    """Each total is the one before, with the tip, tax or discount that stands between them."""
    for earlier, later in pairwise(named):
        between = amounts[amounts.index(earlier) + 1 : amounts.index(later)]
        step = abs((later.value or Decimal()) - (earlier.value or Decimal()))
        if step and (any(_says(one, words.PAYMENT) for one in between) or step != sum(o.value or 0 for o in between)):
            return None
    return next(one for one in named if one.value == named[-1].value)


def _more_was_paid(total: Amount, named: Sequence[Amount], amounts: Sequence[Amount]) -> bool:
    """A tip that follows the last total, or a payment above it with no change."""
    last = max(amounts.index(one) for one in named if one.value == total.value)
    later = [one for one in amounts[last + 1 :] if one.value]
    tips = [one for one in later if _says(one, words.TIP) and "%" not in one.label + one.after]
    overpaid = any(_says(one, words.PAYMENT) and (one.value or 0) > (total.value or 0) for one in later)
    return bool(tips) or (overpaid and not any(_says(one, words.CHANGE) for one in later))


def _is_a_refund(lines: Sequence[str]) -> bool:
    return any(" ".join(words_in(line.split("\t")[0])) in words.REFUND for line in lines[:_HEADING_LINES])
