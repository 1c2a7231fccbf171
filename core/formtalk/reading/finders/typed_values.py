"""The typed values in a message, and what each comes to for a given field."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, time
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.positions import positions_in
from formtalk.forms.values import clean, type_of
from formtalk.languages.catalogue import _
from formtalk.languages.en import calendar, lexicon, numbers
from formtalk.languages.en import clock as clock_words
from formtalk.languages.glossary import cached_by_language
from formtalk.reading.finders import days, quantities, times
from formtalk.reading.finders.candidates import Candidate, Clock, Day, Moment, Option, Quantity, Unclear, Written
from formtalk.reading.finders.choices import ChoiceIndex
from formtalk.reading.finders.contacts import Broken, find_addresses, find_phones
from formtalk.reading.finders.dates import find_days
from formtalk.reading.finders.polarity import is_negated, says_none, stance_on, yes_or_no
from formtalk.reading.message.utterance import Span, Utterance, in_english
from formtalk.text import listing

_CODE = re.compile(
    r"(?<![\w-])(?:(?P<head>[^\W\d_]\w{0,15})(?:[-_]|(?<=[A-Z]{2})/)\d|"
    r"\d{1,20}(?:-|(?=[A-E]\b))(?P<tail>[A-Z]{1,5})(?![a-z]))[\w/-]*"
)
_NO_CODE = {*calendar.MONTH_NUMBERS, *calendar.WEEKDAY_NUMBERS, *calendar.NAMED_DAYS, *numbers.CURRENCIES}
_NO_CODE_AFTER_DIGITS = {*numbers.UNITS, *numbers.MULTIPLES, *clock_words.PARTS_OF_THE_DAY}
_END_OF_NIGHT = 9  # o'clock
_ISO_MOMENT = re.compile(r"(?<=\d{4}-\d\d-\d\d)T(?=\d\d:)")


@dataclass(frozen=True)
class Anchors:
    """What the draft already holds that bears on a partial date or time."""

    after: date | None = None
    current: Value | None = None


def utterance_of(message: str) -> Utterance:
    return Utterance(_ISO_MOMENT.sub(" ", message))


def values_in(text: str, field: Field, context: Context, anchors: Anchors | None = None) -> list[Value]:
    """Every value of the field's type that these words can be read as, in JSON form. Free text has none."""
    utterance = utterance_of(text)
    found: list[Value] = []
    for reading in _readings(utterance, field, context, anchors):
        with suppress(InvalidValue):
            found.append(type_of(field).parse(reading, field, context))
    return [value for at, value in enumerate(found) if value not in found[:at]]


def _readings(utterance: Utterance, field: Field, context: Context, anchors: Anchors | None) -> list[Value]:
    if field.type == "location":
        return [words for _, words in positions_in(utterance.message)]
    if field.type == "boolean":
        stance = yes_or_no(utterance, utterance.all) or stance_on(utterance, field)
        return list(stance.values) if stance else []
    if says_none(utterance, utterance.all) and type_of(field).family in ("number", "choices") and not field.is_list:
        return [[] if field.choices else 0]
    if field.choices:
        options = _index(field).find(utterance, set())
        return [str(v) for option in options if not is_negated(utterance, option.span) for v in option.values]
    typed = [candidate for candidate in find_typed(utterance, context) if fits(candidate, field)]
    settled = [value_of(candidate, utterance, field, context, anchors) for candidate in typed]
    return [one for value in settled for one in (value.readings if isinstance(value, Unclear) else [value])]


@cached_by_language(256)
def _index(field: Field) -> ChoiceIndex:
    return ChoiceIndex([(field.name, field)])


def find_typed(utterance: Utterance, context: Context) -> list[Candidate]:
    """Each recogniser leaves alone what an earlier one is sure of."""
    found: list[Candidate] = [*find_addresses(utterance)]

    held: set[int] = set()

    def taken() -> set[int]:
        return held | {at for candidate in found if candidate.firm for at in candidate.span}

    found += find_phones(utterance, context, taken())
    held.update(at for match in _CODE.finditer(utterance.plain) for at in _code(match, utterance))
    dates = find_days(utterance, context, taken())
    held.update(at for day in dates if day.firm for at in day.span)
    clocks = times.find_clocks(utterance, context, taken(), dates)
    moments = [_past_midnight(moment, utterance, context) for moment in _moments(dates, clocks, utterance)]
    nights = {one.day.span: one.day for one in reversed(moments) if one.day and _moves_its_day(one)}
    found += [*(nights.get(day.span, day) for day in dates), *clocks]
    return [*found, *quantities.find_quantities(utterance, context, taken()), *moments]


def _code(match: re.Match[str], utterance: Utterance) -> Span:
    """The digits of "FL-09" and "221B" are no number or day. Those of "taxi-20", "Jan-09" and "5KG" are."""
    letters, span = match["head"] or match["tail"], utterance.covering(*match.span())
    word = letters.lower()
    is_shortened = match["head"] and utterance.word(span.start) != word
    is_known = is_shortened or word in _NO_CODE or (match["tail"] and word in _NO_CODE_AFTER_DIGITS)
    is_a_word = (
        lexicon.is_everyday(word) and len(word) > 2 and not (match["head"] and letters.isupper() and utterance.has_case)
    )
    return Span(0, 0) if is_known or is_a_word else span


def _past_midnight(moment: Moment, utterance: Utterance, context: Context) -> Moment:
    """A night runs on into the next day's small hours, unless those hours are the present ones."""
    day, clock = moment.day, moment.clock
    if not (day and clock) or clock.hour is None or clock.hour >= _END_OF_NIGHT or clock.either_half or day.offset:
        return moment
    is_at_night = clock_words.NIGHT.search(utterance.said(Span(day.span.start, day.span.end + 1)))
    is_midnight = clock_words.NAMED_HOURS.get(utterance.word(clock.span.end - 1)) == 0 and not clock.minute
    is_this_night = day.exact == context.today and context.now.hour < 5
    if (is_at_night and not is_this_night) or is_midnight:
        return replace(moment, day=replace(day, offset=relativedelta(days=1)))
    return moment


def _moves_its_day(moment: Moment) -> bool:
    """Asked for a day alone, "Friday at midnight" is Friday, and so is "Friday night, 10pm to 2am"."""
    clock, day = moment.clock, moment.day
    return bool(clock and day and moment.span.holds(day.span) and (clock.hour or clock.minute))


def _moments(dates: list[Day], clocks: list[Clock], utterance: Utterance) -> list[Moment]:
    """Each day with the time beside it. The only day of a message goes with every time in it."""
    firm = [day for day in dates if day.firm]
    cued = {one for one in clocks if one.firm or one.on or times.is_introduced(one, utterance) or not firm}
    dotted = {one for one in clocks if "." in utterance.said(one.span) and times.is_beside_a_day(one.span, firm)}
    starting, ending = {day.span.start: day for day in firm}, {day.span.end: day for day in firm}
    moments, paired = [], set()
    for clock in sorted(cued | dotted, key=lambda one: one.span):
        start, end = clock.span.start, clock.span.end
        near = [(ending.get(start - gap), Span(start - gap, start)) for gap in range(4)]
        near += [(starting.get(end + gap), Span(end, end + gap)) for gap in range(4)]
        joined = (d for d, gap in near if d and clock_words.JOINS_DAY_AND_TIME.fullmatch(utterance.said(gap)))
        day = next((d for d in joined if d not in paired), None)
        span = Span(min(start, day.span.start), max(end, day.span.end)) if day else clock.span
        day = day or (firm[0] if len(firm) == 1 else None)
        moments.append(Moment(span, clock.firm or (day is not None and clock in cued), day, clock))
        paired.add(day)
    return [*moments, *(Moment(day.span, day=day) for day in firm if day not in paired)]


def fits(candidate: Candidate, field: Field) -> bool:
    match candidate:
        case Written(type=kind):
            return field.type == kind
        case Quantity():
            return field.type in ("integer", "number", "money", "rating")
    return {Day: "date", Clock: "time", Moment: "datetime"}.get(type(candidate)) == field.type


def value_of(
    candidate: Candidate, utterance: Utterance, field: Field, context: Context, anchors: Anchors | None = None
) -> Value | Unclear:
    quote, anchors = utterance.quote(candidate.span), anchors or Anchors()
    match candidate:
        case Day():
            return _day(candidate, quote, field, context, anchors)
        case Clock():
            return _time(candidate, quote, field, context, anchors)
        case Moment():
            return _moment(candidate, quote, field, context, anchors)
        case Quantity():
            amount = quantities.settle(candidate, quote, field)
            return amount if isinstance(amount, Unclear) else _in_json(amount, field)
        case Broken(readings=readings):
            return Unclear(_which_of(readings), readings, readings)
        case Written():
            return candidate.text
        case Option(values=(value,)):
            return value
        case Option():
            labels = tuple(field.choice_labels[str(value)] for value in candidate.values)
            return Unclear(_which_of(labels), candidate.values, labels)
    return quote


def _which_of(options: tuple[str, ...]) -> str:
    return _("Do you mean {options}?", options=listing(options, "or"))


def is_valid(value: Value, field: Field, context: Context) -> bool:
    try:
        clean(field, value, context)
    except InvalidValue:
        return False
    return True


def is_birth_date(field: Field) -> bool:
    return field.type == "date" and bool(
        calendar.BIRTH.search(in_english(f"{field.label} {field.name.replace('_', ' ')}"))
    )


def _in_json(amount: Decimal, field: Field) -> Value:
    if field.type == "money":
        return f"{amount.normalize():f}"
    return int(amount) if amount == int(amount) else float(amount)


def _day(day: Day, quote: str, field: Field, context: Context, anchors: Anchors) -> str | Unclear:
    near = date.fromisoformat(str(anchors.current)[:10]) if anchors.current else None
    birth = is_birth_date(field)
    if birth and near and day.day and day.year is None:
        day = Day(day.span, year=near.year, month=day.month or near.month, day=day.day)
    elif near and day.year and day.month is None:
        day = Day(day.span, year=day.year, month=near.month, day=near.day)
    settled = days.settle(day, quote, days.Bearings(field.tense, birth, anchors.after, near), context)
    return settled if isinstance(settled, Unclear) else settled.isoformat()


def _time(clock: Clock, quote: str, field: Field, context: Context, anchors: Anchors) -> str | Unclear:
    near = time.fromisoformat(str(anchors.current).rpartition("T")[2]) if anchors.current else None
    settled = times.settle(
        clock, quote, lambda one: field.type != "time" or is_valid(one.isoformat(), field, context), near
    )
    return settled if isinstance(settled, Unclear) else settled.isoformat("seconds" if settled.second else "minutes")


def _moment(moment: Moment, quote: str, field: Field, context: Context, anchors: Anchors) -> str | Unclear:
    """A correction may give only the half that changes."""
    old_day, _mark, old_time = str(anchors.current or "").partition("T")
    implied = (moment.clock and moment.clock.on) or old_day or anchors.after
    day = _day(moment.day, quote, field, context, anchors) if moment.day else str(implied or "")
    clock = _time(moment.clock, quote, field, context, anchors) if moment.clock else old_time
    if isinstance(day, Unclear) or not day:
        return Unclear(day.question if isinstance(day, Unclear) else _("On which day?"))
    if isinstance(clock, Unclear):
        return Unclear(clock.question, tuple(f"{day}T{one}" for one in clock.readings), clock.options)
    return f"{day}T{clock}" if clock else Unclear(_("At what time?"))
