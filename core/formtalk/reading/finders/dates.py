"""Finds the words that give a day, or part of one. `days` settles which day they mean for a field."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from formtalk.forms.context import Context
from formtalk.languages.en import calendar
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.reading.finders.candidates import Day
from formtalk.reading.message.utterance import Span, Utterance

_STEPS = {"next": 1, "last": -1}
_MAY_BE_A_DATE = re.compile(r"\d\d?\.(?!00|15|[2-5][05])\d\d?|(?:19|20)\d\d")

_Parts = dict[str, str]
"""The named groups that matched, and the whole match as `text`."""


def find_days(utterance: Utterance, context: Context, taken: set[int]) -> list[Day]:
    found: list[Day] = []
    used = set(taken)
    for meaning, pattern in calendar.SHAPES:
        for match, span in utterance.digits.find(pattern):
            parts = {name: text for name, text in match.groupdict().items() if text} | {"text": match[0]}
            with suppress(ValueError, OverflowError):
                day = _MEANINGS[meaning](parts, span, context) if used.isdisjoint(span) else None
                if day and (day := _in_its_place(day, match[0], utterance)):
                    day = _with_weekday(_with_offset(day, utterance), parts, utterance, used)
                    found.append(day)
                    used.update(day.span)
    return _as_ranges(sorted(found, key=lambda day: day.span), utterance, used)


def length_of(text: str) -> relativedelta | None:
    """Nothing for one that is not exact ("2 or 3 days", "a week and a half"), or whose units do not get smaller."""
    length, larger = relativedelta(), None
    for part in calendar.PART_OF_A_LENGTH.finditer(text):
        count = (calendar.COUNTS.get(part["count"]) or float(part["count"])) + bool(
            part["half"] or part["last_half"]
        ) / 2
        size = [table.get(part["unit"], 0) for table in (calendar.MONTHS_IN, calendar.DAYS_IN, calendar.MINUTES_IN)]
        months, days, minutes = (count * one for one in size)
        if part["range"] or part["last_range"] or months % 1 or days % 1 or (larger and size >= larger):
            return None
        length += relativedelta(months=int(months), days=int(days), minutes=round(minutes))
        larger = size
    return length


def _step(parts: _Parts) -> int:
    return _STEPS.get(calendar.SHIFTS.get(parts.get("shift", ""), ""), 0)


def _from_parts(parts: _Parts, span: Span, context: Context) -> Day:
    year = int("".join(word if word.isdigit() else "0" for word in re.findall(r"\w+", parts.get("year", "0"))))
    month = calendar.MONTH_NUMBERS.get(parts.get("month", "")) or int(parts.get("month_number", 0))
    return Day(
        span,
        year=context.today.year + _step(parts) if "shift" in parts else year if "year" in parts else None,
        month=month or None,
        day=int(parts["day"]) if "day" in parts else None,
        weekday=calendar.WEEKDAY_NUMBERS.get(parts.get("weekday", "")),
    )


def _in_figures(parts: _Parts, span: Span, context: Context) -> Day | None:
    text = parts["text"]
    numbers = re.findall(r"\d+", text)
    if len(numbers) == 1:
        digits = numbers[0]
        year_first = digits[:2] in ("19", "20") and int(digits[4:6]) <= 12
        numbers = [digits[:4], digits[4:6], digits[6:]] if year_first else [digits[:2], digits[2:4], digits[4:]]
    year_first = len(numbers[0]) == 4
    year = int(numbers.pop(0 if year_first else 2)) if len(numbers) == 3 else None
    day, month = map(int, numbers if context.day_first and not year_first else reversed(numbers))
    if month > 12 and not year_first:
        day, month = month, day
    firm = year is not None and bool(re.search(r"[-/.]|\d \d+ \d{4}", text))
    firm = firm or (year is None and "/" in text and text not in calendar.NOT_DATES)
    return Day(span, firm, year, month, day) if (firm and year) or (1 <= month <= 12 and 1 <= day <= 31) else None


def _of_a_month(parts: _Parts, span: Span, context: Context) -> Day:
    month = context.today + relativedelta(months=_step(parts))
    return replace(_from_parts(parts, span, context), year=month.year, month=month.month)


def _last_day(parts: _Parts, span: Span, context: Context) -> Day:
    """February's depends on a year that may not be known, so it is left to be asked."""
    day = _from_parts(parts, span, context)
    last = date(day.year or 2001, day.month or 1, 1) + relativedelta(day=31)
    return replace(day, day=last.day) if day.year or day.month != 2 else day


def _of_a_week(parts: _Parts, span: Span, context: Context) -> Day:
    weekday, today = calendar.WEEKDAY_NUMBERS[parts["weekday"]], context.today
    return Day(span, exact=today + timedelta(weekday - today.weekday(), weeks=_step(parts)))


def _shifted_weekday(parts: _Parts, span: Span, context: Context) -> Day:
    """ "Next Friday" is next week's. "Last Friday" is the latest, unless that was only a day or two ago."""
    weekday, today, shift = calendar.WEEKDAY_NUMBERS[parts["weekday"]], context.today, calendar.SHIFTS[parts["shift"]]
    ahead, ago = (weekday - today.weekday()) % 7 or 7, (today.weekday() - weekday) % 7 or 7
    just_now = ago <= 2 and weekday < today.weekday() < 5
    if shift == "next":
        return _of_a_week(parts, span, context)
    if shift == "nearest":
        return Day(span, exact=today + timedelta(ahead), or_weeks=int(weekday > today.weekday()))
    if shift == "recent":
        return Day(span, exact=today - timedelta(ago), or_weeks=-just_now)
    if shift in ("last", "latest"):
        return Day(span, exact=today - timedelta(ago + 7 * (just_now and shift == "last")))
    return Day(span, exact=today + timedelta(ahead)) if shift == "coming" else Day(span, weekday=weekday, is_near=True)


def _counted(parts: _Parts, span: Span, context: Context) -> Day:
    """So long from today, or from the day that is named. "A week ago on Friday" could be either of two."""
    length = (
        relativedelta(days=calendar.DAYS_IN[parts["unit"]]) if "unit" in parts else length_of(parts.get("length", ""))
    )
    start = context.today + timedelta(calendar.NAMED_DAYS.get(parts.get("named", ""), 0))
    if length is None or {"weekday", "back"} <= parts.keys():
        return Day(span)
    if "weekday" in parts:
        start += timedelta((calendar.WEEKDAY_NUMBERS[parts["weekday"]] - start.weekday()) % 7)
    return Day(span, exact=start + (-length if "back" in parts else length))


def _later(parts: _Parts, span: Span, context: Context) -> Day:
    offset = length_of(parts["length"]) if "length" in parts else relativedelta(days="next" in parts)
    return (
        Day(span) if offset is None else Day(span, "length" in parts, exact=context.today, follows=True, offset=offset)
    )


def _easter(parts: _Parts, span: Span, context: Context) -> Day:
    today, offset = context.today, timedelta(calendar.AFTER_EASTER[parts["feast"]])
    years = [int(parts["year"])] if "year" in parts else range(today.year - 1, today.year + 2)
    days = [easter(year) + offset for year in years]
    past, coming = [day for day in days if day < today], [day for day in days if day >= today]
    return Day(span, exact=past[-1] if not coming or (past and _step(parts) < 0) else coming[0])


def _holiday(parts: _Parts, span: Span, context: Context) -> Day:
    month, day = next(day for name, day in calendar.HOLIDAYS.items() if re.fullmatch(name, parts["holiday"]))
    return replace(_from_parts(parts, span, context), month=month, day=day)


_MEANINGS: dict[str, Callable[[_Parts, Span, Context], Day | None]] = {
    "figures": _in_figures,
    "parts": _from_parts,
    "of a month": _of_a_month,
    "month's end": lambda parts, span, context: Day(
        span, exact=context.today + relativedelta(months=_step(parts), day=31)
    ),
    "last day": _last_day,
    "of a week": _of_a_week,
    "shifted weekday": _shifted_weekday,
    "counted": _counted,
    "later": _later,
    "easter": _easter,
    "holiday": _holiday,
    "vague": lambda parts, span, context: Day(span),
    "year": lambda parts, span, context: Day(span, False, int(parts["year"])),
    "now": lambda parts, span, context: Day(span, False, exact=context.today),
}


def _in_its_place(day: Day, text: str, utterance: Utterance) -> Day | None:
    """Tells "in May" from "I may", and "the 2nd" from "the 2nd floor"."""
    span, alone = day.span, len(utterance.clause_at(day.span.start)) == len(day.span)
    before, after = utterance.before(span.start), utterance.word(span.end)
    if text in calendar.NAMES_OR_WORDS:
        name_follows = after.isalpha() and utterance.is_capitalised(span.end) and after not in FUNCTION_WORDS
        is_a_day = not name_follows and bool(
            alone or calendar.BEFORE_A_NAME.search(before) or after in calendar.AFTER_A_NAME
        )
    elif day.day is None and day.weekday is not None and _MAY_BE_A_DATE.fullmatch(after):
        is_a_day = utterance.word(span.end + 1) in calendar.AFTER_A_CLOCK  # "Friday 7.6" may be some other Friday
    elif day.day is not None and day.month is None and day.weekday is None:
        follows = not after.isalpha() or after in calendar.AFTER_AN_ORDINAL
        introduced = (
            alone or utterance.word(span.end - 1)[0].isdigit() or utterance.word(span.start) in calendar.DEFINITE
        )
        counts = calendar.BEFORE_A_STREET.search(before) or calendar.ONLY_COUNTS.search(f"{before} {text}")
        is_a_day = follows and introduced and day.day <= 31 and not counts
        day = replace(day, firm=not calendar.BEFORE_A_RANK.search(before))
    else:
        is_a_day = not calendar.ENDS_IN_A_VERB.search(f"{text} {after}")
    return day if is_a_day else None


def _with_offset(day: Day, utterance: Utterance) -> Day:
    """ "Two weeks after 3 May". "Five days from the 6th" is more often how long something lasts than when it is."""
    start = max(0, day.span.start - 10)
    if (
        not (day.day or day.exact or day.weekday is not None)
        or utterance.word(day.span.start - 1) not in calendar.OFFSET_LINKS
    ):
        return day
    lead = Utterance(utterance.said(Span(start, day.span.start)), is_english=True).digits
    if (match := calendar.OFFSET.search(lead.text)) is None:
        return day
    if match["lasting"] and calendar.LASTING.search(lead.text):
        return day
    span, length = Span(start + lead.span(match).start, day.span.end), length_of(match["length"])
    return Day(span) if length is None else replace(day, span=span, offset=-length if match["back"] else length)


def _with_weekday(day: Day, parts: _Parts, utterance: Utterance, used: set[int]) -> Day:
    lead = calendar.WEEKDAY_BEFORE.search(utterance.before(day.span.start))
    if lead is None or day.offset or not (day.day or (day.exact and lead["weekday"] not in calendar.WEEKDAYS_OR_WORDS)):
        return day
    span = Span(day.span.start - len(lead[0].split()), day.span.end)
    weekday = calendar.WEEKDAY_NUMBERS[lead["weekday"]]
    if span.start in used:
        return day
    if day.exact and calendar.IN_WEEKS.search(parts.get("length", "")):  # "Monday, two weeks from now"
        return Day(span, exact=day.exact + timedelta(weekday - day.exact.weekday()))
    return replace(day, span=span, weekday=weekday)


def _as_ranges(days: list[Day], utterance: Utterance, used: set[int]) -> list[Day]:
    """In "3-7 August" and "August 3rd to the 7th", one end lends the other its month."""
    days = sorted([*days, *_bare_ends(days, utterance, used)], key=lambda day: day.span)
    for index, (first, second) in enumerate(pairwise(days)):
        link = utterance.said(Span(first.span.end, second.span.start))
        if first.day and second.day and calendar.RANGE_LINK.fullmatch(link):
            in_order = (first.month or second.month or 0, first.day) <= (second.month or first.month or 0, second.day)
            if in_order:
                month, year = first.month or second.month, first.year or second.year
                days[index] = replace(first, month=month, year=year)
                days[index + 1] = replace(second, month=second.month or month, year=second.year or year)
    return days


def _bare_ends(days: list[Day], utterance: Utterance, used: set[int]) -> Iterator[Day]:
    for day in days:
        if not (day.day and day.month and day.firm):
            continue
        after = calendar.DAY_AFTER.match(utterance.after(day.span))
        before = calendar.DAY_BEFORE.search(utterance.before(day.span.start))
        if after and day.span.end + 1 not in used:
            span = Span(day.span.end + 1, day.span.end + len(after[0].split()))
            yield Day(span, day=int(after["day"]), year=int(after["year"]) if after["year"] else None)
        elif before and int(before["day"]) < day.day and utterance.word(day.span.start)[0].isdigit():
            span = Span(day.span.start - 2, day.span.start - 1)
            yield from [Day(span, day=int(before["day"]))] if span.start not in used else []
