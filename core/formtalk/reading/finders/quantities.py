"""Finds numbers, with their units and currencies, and puts them in a field's own unit."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING

from babel.numbers import get_currency_name
from babel.units import UnknownUnitError, format_unit

from formtalk.forms.context import Context
from formtalk.forms.definition import Field
from formtalk.forms.labels import field_in_words
from formtalk.languages.catalogue import _, spoken
from formtalk.languages.en import lexicon, numbers
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.patterns import table
from formtalk.reading.finders.candidates import Quantity, Unclear
from formtalk.reading.message.utterance import Span, Utterance, View, in_english
from formtalk.text import quoted

if TYPE_CHECKING:
    from pint import UnitRegistry

_KINDS = table(
    "mass: kilogram, gram, milligram, pound, ounce, stone, tonne", "speed: mph, kph",
    "length: kilometer, meter, centimeter, millimeter, mile, yard, foot, inch", "temperature: degC, degF",
    "duration: second, minute, hour, day, week, month, year", "volume: liter, milliliter, gallon, meter**3",
    "area: meter**2, foot**2, hectare, acre",
)  # fmt: skip
_SMALLER = {"foot": "inch", "stone": "pound", "pound": "ounce", "hour": "minute", "meter": "centimeter"}


def find_quantities(utterance: Utterance, context: Context, taken: set[int]) -> list[Quantity]:
    found: list[Quantity] = []
    for match, span in View(_pieces(utterance, taken)).find(numbers.QUANTITY):
        fresh = not found or found[-1].span.end <= span.start
        if fresh and (quantity := _quantity(match, span, utterance, context)):
            whole = _continued(found[-1], quantity, utterance) if found else None
            found[len(found) - bool(whole) :] = [_with_its_rate(whole or quantity, utterance)]
    return found


def _pieces(utterance: Utterance, taken: set[int]) -> Iterator[tuple[str, Span]]:
    """Marks what spacing and spelling tell: "5 hundred" is not "5 100", and the sign of "20$ 3" is not the 3's."""
    for piece, span in zip(utterance.digits.pieces, utterance.digits.spans, strict=True):
        if not taken.isdisjoint(span):
            piece = "_"
        elif piece.isdigit() and utterance.words[span.start] in numbers.POWERS:
            piece = f"×{piece}"
        elif piece in numbers.SIGNS and utterance.word(span.start - 1)[-1:].isdigit():
            piece += " _" * (utterance.is_joined(span.start) or not utterance.is_joined(span.end))
        yield piece, span


def _quantity(match: re.Match[str], span: Span, utterance: Utterance, context: Context) -> Quantity | None:
    unit, word, times = match["unit"] or "", match["word"], match["times"]
    if match["number"] or match["power"]:
        amount = _decimal(match["number"] or match["power"][1:], context)
    else:
        amount = Decimal(numbers.COUNTS[word]) if word else _fraction(match["share"])
    if amount is None or _is_only_a_word(match, span, utterance):
        return None
    if not _is_a_measure(unit, span, utterance):
        unit, span = "", Span(span.start, span.end - 1)
    currencies = numbers.CURRENCIES.get(unit, "") if len(unit) == 3 or not match["symbol"] else ""
    currencies = currencies or numbers.CURRENCIES.get(match["symbol"]) or numbers.HUNDREDTHS.get(unit, "")
    last = _fraction(match["last_fraction"])
    amount = _times(amount + _fraction(match["fraction"]) + (0 if unit else last), times) + (last if unit else 0)
    if match["share"] or match["fraction"] or last:
        amount = Decimal(f"{amount:.4f}")
    if unit in numbers.HUNDREDTHS and not match["symbol"]:
        amount /= 100
    elif currencies and numbers.LETTERS_IN_MONEY.get(unit, 0) > 1:
        amount, unit = amount * numbers.LETTERS_IN_MONEY[unit], ""
    if match["sign"] == "-" and (utterance.is_joined(span.start) or not utterance.is_joined(span.start + 1)):
        span = Span(span.start + 1, span.end)
    elif match["sign"]:
        amount = -amount
    is_figures = not word and (not match["share"] or match["share"][0].isdigit())
    firm = is_figures or word in numbers.COUNTS_ALONE or bool(unit or times)
    up_to = _decimal(match["upto"], context) if match["upto"] else None
    up_to = up_to and _times(up_to, match["upto_times"])
    return Quantity(span, firm, ((amount, numbers.UNITS.get(unit, "")),), tuple(currencies.split()), up_to)


def _times(amount: Decimal, times: str | None) -> Decimal:
    """In "3 hundred and fifty", the 3 multiplies only the hundred."""
    if not times or times in numbers.MULTIPLES:
        return amount * numbers.MULTIPLES.get(times or "", 1)
    return (amount - 1) * Decimal(10) ** (len(times) - 2) + int(times[1:])


def _fraction(text: str | None) -> Decimal:
    match = numbers.FRACTION.search(text or "")
    if match is None:
        return Decimal(0)
    above, below = re.findall(r"\d", match[0]) if match["figures"] else (match["above"], numbers.PARTS[match["part"]])
    return Decimal(above or 1) / int(below) if int(below) else Decimal(0)


def _is_only_a_word(match: re.Match[str], span: Span, utterance: Utterance) -> bool:
    """The "one" of "that one" and of "one-way", and the "a" of "twice a day"."""
    before, after = utterance.before(span.start), utterance.word(span.end)
    noun_follows = after.isalpha() and after not in FUNCTION_WORDS
    if match["word"] in numbers.COUNTS_OF_A_NOUN:
        return not (match["unit"] or match["times"] or noun_follows)
    if utterance.said(span) != numbers.ONE:
        return False
    if noun_follows and numbers.BEFORE_ONE_OF_A_NOUN.search(before):
        return after in numbers.AFTER_ONE_AS_A_WORD
    for_a_noun = not noun_follows and numbers.BEFORE_ONE_FOR_A_NOUN.search(before)
    return bool(for_a_noun or numbers.BEFORE_ONE_AS_A_WORD.search(before) or after in numbers.AFTER_ONE_AS_A_WORD)


def _is_a_measure(unit: str, span: Span, utterance: Utterance) -> bool:
    if unit in ("'", '"'):
        return utterance.is_joined(span.end - 1)
    return not (unit in numbers.UNITS_OR_WORDS and numbers.UNITS_OR_WORDS[unit].match(utterance.word(span.end)))


def _continued(first: Quantity, rest: Quantity, utterance: Utterance) -> Quantity | None:
    """The inches after the feet, the cents after the dollars, and the thousands after the millions."""
    link = utterance.said(Span(first.span.end, rest.span.start))
    if link not in ("", numbers.AND) or first.up_to or rest.up_to or not rest.firm:
        return None
    (amount, _own), (more, unit) = first.parts[0], rest.parts[0]
    last, after, smaller = utterance.word(first.span.end - 1), utterance.after(rest.span, 1), _SMALLER.get(first.unit)
    whole = replace(first, span=Span(first.span.start, rest.span.end))
    counts = lexicon.singular(after) != after or after in numbers.UNMARKED_PLURALS
    is_bare = not (link or unit or rest.currencies or counts)
    if first.currencies and utterance.word(rest.span.end - 1) in numbers.HUNDREDTHS and more < 1:
        return replace(whole, parts=((amount + more, ""),))
    if last in numbers.BEFORE_BARE_CENTS and is_bare and not after and 10 <= more < 100:
        return replace(whole, parts=((amount + more / 100, ""),))
    if smaller and more < 100 and (unit == smaller or (is_bare and not first.currencies)):
        return replace(whole, parts=(*first.parts, (more, smaller)))
    is_round = last in numbers.POWERS or numbers.MULTIPLES.get(last, 0) > 1000
    fits = is_round and more >= 1 and str(int(amount)).endswith("0" * len(str(int(more))))
    if fits and utterance.is_word(rest.span.start) and (more % 100 == 0 if not link else not after):
        return replace(whole, parts=((amount + more, unit),), currencies=first.currencies or rest.currencies)
    return None


def _with_its_rate(quantity: Quantity, utterance: Utterance) -> Quantity:
    if rate := numbers.RATE.match(utterance.after(quantity.span)):
        span = Span(quantity.span.start, quantity.span.end + len(rate[0].split()))
        return replace(quantity, span=span, period=numbers.PERIODS.get(rate["period"], ""))
    return quantity


def _decimal(text: str, context: Context) -> Decimal | None:
    if fraction := re.fullmatch(r"(\d+)([/⁄])([1-9]\d?)", text):
        is_a_score = fraction[2] == "/" and fraction[3] in ("5", "10")
        return Decimal(fraction[1]) if is_a_score else round(Decimal(fraction[1]) / int(fraction[3]), 4)
    text = text.replace(numbers.DECIMAL_POINT, context.decimal_mark).replace(" ", "")
    marks = sorted(".,", key=lambda mark: mark != context.decimal_mark)
    for point, group in (marks, marks[::-1]):
        whole, _, decimals = text.partition(point)
        grouped = re.fullmatch(rf"\d*|[1-9]\d{{0,2}}(?:[{group}]\d\d\d?)*[{group}]\d{{3}}", whole)
        if grouped and (decimals.isdecimal() or point not in text):
            return Decimal(f"{whole.replace(group, '') or 0}.{decimals or 0}")
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def unit_of(field: Field) -> str:
    """Its `unit`, or the one that its label names: "Number of days", "Height (cm)"."""
    if field.unit:
        return numbers.UNITS.get(in_english(field.unit), field.unit)
    words = _words(in_english(field.label).partition(numbers.RATE_IN_A_LABEL)[0])
    naming = [word for word in words if word not in numbers.UNITS_NOT_IN_LABELS]
    if numbers.LABELS_OF_LENGTH.intersection(words):
        naming = [word for word in [*words, *field.description.lower().split()] if len(word) > 2]
    naming += numbers.COUNTED_IN_A_QUESTION.findall(in_english(field.question))
    implied = (numbers.UNITS_OF_LABELS[word] for word in words if word in numbers.UNITS_OF_LABELS)
    return next((numbers.UNITS[word] for word in naming if word in numbers.UNITS), next(implied, ""))


def converts(unit: str, to: str) -> bool:
    return unit == to or _KINDS.get(unit, unit) == _KINDS.get(to)


def period_of(field: Field) -> str:
    return next((numbers.PERIODS[word] for word in in_english(field.label).split() if word in numbers.PERIODS), "")


def settle(quantity: Quantity, quote: str, field: Field) -> Decimal | Unclear:
    amount, noun, unit = quantity.parts[0][0], field_in_words(field.label), unit_of(field)
    if quantity.up_to is not None:
        return Unclear(_("I can only keep one number for {field}. Which shall I put?", field=noun))
    if field.currency and quantity.currencies and field.currency not in quantity.currencies:
        name = get_currency_name(field.currency, count=2, locale=spoken().folder)
        return Unclear(
            _("I can't convert currencies. How much is {words} in {currency}?", words=quoted(quote), currency=name)
        )
    if quantity.period and period_of(field) not in ("", quantity.period):
        return Unclear(_("How much does that come to per {period}?", period=_unit_name(period_of(field), 1)))
    if field.type == "money" and quantity.unit:
        return amount * numbers.LETTERS_IN_MONEY.get("".join(filter(str.isalpha, quote.lower())), 1)
    if field.type != "money" and quantity.currencies and numbers.HUNDREDTHS.keys() & _words(field.unit or field.label):
        return amount * 100
    if not (unit and quantity.unit) or (quantity.unit == unit and len(quantity.parts) == 1):
        return amount
    if not converts(quantity.unit, unit):
        known = {"words": quoted(quote), "unit": field.unit or _unit_name(unit, 2), "field": noun}
        return Unclear(_("I can't turn {words} into {unit}. What shall I put for {field}?", **known))
    registry = _registry()
    total = sum(registry.Quantity(float(part), name).to(unit).magnitude for part, name in quantity.parts)
    places = 0 if field.type == "integer" and _KINDS[unit] != "duration" else 2
    return Decimal(f"{Decimal(str(total)):.{places}f}")


def _unit_name(unit: str, count: int) -> str:
    try:
        return format_unit(count, unit, locale=spoken().folder).split(maxsplit=1)[-1]
    except UnknownUnitError:
        return unit


@cache
def _registry() -> "UnitRegistry[float]":
    from pint import UnitRegistry

    return UnitRegistry()
