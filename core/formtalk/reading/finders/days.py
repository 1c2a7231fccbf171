"""Which day some words mean, given the field's tense and the dates around it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from babel import Locale
from dateutil.relativedelta import relativedelta

from formtalk.forms.context import Context
from formtalk.forms.field_types import date_in_words
from formtalk.languages.catalogue import _, spoken
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders.candidates import Day, Unclear
from formtalk.text import quoted

_YEARS_AHEAD = 25  # a two-digit year further off than this is of the last century


@dataclass(frozen=True)
class Bearings:
    tense: str | None = None
    needs_year: bool = False
    """No year can be assumed for a date of birth."""
    after: date | None = None
    """The start of the period that this date ends."""
    near: date | None = None
    """The date that is being corrected."""


def settle(day: Day, quote: str, bearings: Bearings, context: Context) -> date | Unclear:
    if day.is_near:
        bearings = replace(bearings, after=None, near=None)
    if day.follows and (start := bearings.after or bearings.near):
        day = replace(day, exact=start)
    settled = _settled(day, quote, bearings, context)
    try:
        return settled + day.offset if day.offset and isinstance(settled, date) else settled
    except (ValueError, OverflowError):
        return _no_date(quote)


def _settled(day: Day, quote: str, bearings: Bearings, context: Context) -> date | Unclear:
    if day.exact and day.or_weeks:
        both = (day.exact, day.exact + timedelta(weeks=day.or_weeks))
        readings, shown = tuple(map(date.isoformat, both)), tuple(date_in_words(one, context) for one in both)
        return Unclear(_("Which day did you mean?"), readings, shown, likely=readings[0])
    if day.exact:
        return day.exact if day.weekday in (None, day.exact.weekday()) else _wrong_weekday(day.exact, context)
    if day.day is None and day.weekday is None:
        if day.month:
            month = Locale(spoken().folder).months["format"]["wide"][day.month]
            named = f"{month} {day.year}" if day.year else month
            return Unclear(_("Which day in {month}?", month=named))
        if day.year:
            return Unclear(_("Which day and month in {year}?", year=day.year))
        return Unclear(_("Which day {period}?", period=quote if spoken_habits().capitalises_nouns else quote.lower()))
    possible = list(_possible(day, bearings, context.today))
    if not possible:
        return _no_date(quote)
    if bearings.needs_year and day.year is None:
        return Unclear(_("And which year?") if day.month else _("Which month and year?"))
    chosen = _likeliest(possible, day, bearings, context.today)
    if day.weekday in (None, chosen.weekday()):
        return chosen
    fitting = [other for other in possible if other.weekday() == day.weekday and abs((other - chosen).days) < 35]
    if fitting:
        return _likeliest(fitting, day, bearings, context.today)
    return _wrong_weekday(chosen, context)


def _wrong_weekday(chosen: date, context: Context) -> Unclear:
    shown, weekday = date_in_words(chosen, context), Locale(spoken().folder).days["format"]["wide"][chosen.weekday()]
    question = _("{date} is a {weekday}. Which day did you mean?", date=shown, weekday=weekday)
    return Unclear(question, (chosen.isoformat(),), (shown,))


def _no_date(quote: str) -> Unclear:
    return Unclear(_("{words} isn't a date. Which day did you mean?", words=quoted(quote)))


def _possible(day: Day, bearings: Bearings, today: date) -> Iterator[date]:
    base = bearings.after or bearings.near or today
    if day.day is None:
        yield from (d for d in (base + timedelta(n) for n in range(-7, 8)) if d.weekday() == day.weekday)
        return
    if day.month is None:
        months = [(month.year, month.month) for month in (base + relativedelta(months=n) for n in range(-2, 3))]
    elif day.year is None:
        months = [(year, day.month) for year in range(base.year - 4, base.year + 5)]
    else:
        months = [(_full_year(day, bearings, today), day.month)]
    for year, month in months:
        with suppress(ValueError):
            yield date(year, month, day.day)


def _full_year(day: Day, bearings: Bearings, today: date) -> int:
    year = day.year or 0
    if year >= 100:
        return year
    year += today.year // 100 * 100
    if bearings.needs_year:
        return year - 100 * ((year, day.month or 0, day.day or 0) > (today.year, today.month, today.day))
    latest = today.year + {"past": 1, "future": 99}.get(bearings.tense or "", _YEARS_AHEAD)
    return year - 100 * (year > latest)


def _likeliest(possible: list[date], day: Day, bearings: Bearings, today: date) -> date:
    earlier, later = [d for d in possible if d <= today], [d for d in possible if d >= today]
    allowed = {"past": earlier, "future": later}.get(bearings.tense or "") or possible
    if bearings.near and day.month is None:
        kept = [d for d in allowed if _period(d, day) == _period(bearings.near, day) and d >= (bearings.after or d)]
        if kept:
            return kept[0]
    if bearings.after and day.month is None:
        following = [d for d in allowed if d >= bearings.after + timedelta(day.day is None)]
        if following:
            return following[0]
    if bearings.tense is None and day.month is None:
        allowed = later or allowed
    return min(allowed, key=lambda d: abs(d - (bearings.after or today)))


def _period(one: date, day: Day) -> tuple[int, int]:
    """A correction of the day alone keeps the month, and one of the weekday keeps the week."""
    return (one.year, one.month) if day.day else one.isocalendar()[:2]
