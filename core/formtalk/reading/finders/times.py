"""Finds times of day, and settles which half of the day they are in."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import pairwise

from formtalk.forms.context import Context
from formtalk.languages.catalogue import _, spoken
from formtalk.languages.en import calendar, numbers
from formtalk.languages.en import clock as words
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders.candidates import Clock, Day, Unclear
from formtalk.reading.finders.dates import length_of
from formtalk.reading.message.utterance import Span, Utterance
from formtalk.text import quoted


def find_clocks(utterance: Utterance, context: Context, taken: set[int], days: list[Day]) -> list[Clock]:
    found: list[Clock] = []
    used = set(taken)
    builders: list[tuple[re.Pattern[str], Callable[[re.Match[str], Span], Clock | None]]] = [
        *((pattern, lambda match, span: _from_now(match, span, context)) for pattern in words.FROM_NOW),
        *((pattern, lambda match, span: _clock(match, span, utterance, days)) for pattern in words.SHAPES),
        (words.NOW, lambda match, span: Clock(span, False, context.now.hour, context.now.minute, on=context.today)),
        (words.VAGUE, lambda match, span: Clock(span, firm=False)),
    ]
    for pattern, build in builders:
        for match, span in utterance.digits.find(pattern):
            if match.groupdict().get("lead") and span.start in taken:
                span = Span(next((at for at in span if at not in taken), span.start), span.end)
            if used.isdisjoint(span) and (clock := build(match, span)):
                found.append(clock)
                used.update(span)
    return _as_ranges(sorted(found, key=lambda clock: clock.span), utterance)


def _from_now(match: re.Match[str], span: Span, context: Context) -> Clock:
    if (length := length_of(match["length"])) is None:
        return Clock(span)
    moment = context.now + (-length if match.groupdict().get("back") else length)
    return Clock(span, hour=moment.hour, minute=moment.minute, on=moment.date())


def _clock(match: re.Match[str], span: Span, utterance: Utterance, days: list[Day]) -> Clock | None:
    parts = {name: text for name, text in match.groupdict().items() if text is not None}
    written, said = parts["hour"], parts.get("half") or parts.get("part") or parts.get("lead")
    hour, minute = int(words.NAMED_HOURS.get(written, written)), int(parts.get("minute", 0))
    may_be_money = said in words.HALVES_OR_MONEY and not (hour <= 12 and _has_a_lead(span, utterance))
    is_marked = bool(said and not may_be_money) or "marked" in parts or ("roughly" in parts and hour <= 12)
    may_count = not parts.keys().isdisjoint(("loose", "needs_a_cue", "by", "length"))
    if (
        not is_marked
        and may_count
        and (hour > (23 if "loose" in parts else 24) or not _placed_as_a_time(span, utterance))
    ):
        return None
    if not numbers.POWERS.isdisjoint(utterance.words[span.start : span.end]) and not (is_marked or "military" in parts):
        return None
    is_cued = written.startswith("0") or _has_a_lead(span, utterance) or ("by" in parts and is_beside_a_day(span, days))
    firm = is_marked or ("loose" not in parts and ("needs_a_cue" not in parts or is_cued))
    on_24 = not written.isdigit() or hour > 12 or written.startswith("0") or "military" in parts
    if not said and not on_24 and (hint := words.HINT.search(utterance.said(utterance.sentence_at(span.start))[:400])):
        said = hint[0]
    in_figures = "colon" in parts or "h" in parts or parts.get("loose") == "."
    in_figures = in_figures or (utterance.is_glossed and bool(words.HOUR_AND_H.search(utterance.quote(span))))
    as_written = in_figures and hour in spoken_habits().hours_as_written
    if said and 0 < hour <= 12:
        hour = _in_half(hour, words.PARTS_OF_THE_DAY[said], "back" in parts)
    if "by" in parts or "length" in parts:
        minutes = words.NAMED_MINUTES.get(parts.get("by", "")) or int(parts.get("by", 0))
        gap = length_of(parts["length"]) if "length" in parts else timedelta(minutes=minutes)
        if gap is None:
            return Clock(span)
        moved = datetime(2000, 1, 1) + timedelta(hours=hour, minutes=minute) + (-gap if "back" in parts else gap)
        if days and "length" in parts and moved.day != 1:  # not on the day that is named
            return Clock(span)
        hour, minute = moved.hour, moved.minute
    return Clock(span, firm, hour, minute, int(parts.get("second", 0)), not (said or on_24 or as_written))


def _placed_as_a_time(span: Span, utterance: Utterance) -> bool:
    """A bare number may be a time in "at 7 tomorrow", but not in "at 7 Mill Lane" or "for 7 people"."""
    after = utterance.word(span.end)
    if utterance.word(span.start - 1) in set(numbers.SIGNS):
        return False
    return (not after.isalpha() and after != "%") or after in words.AFTER_A_TIME or after in calendar.WEEKDAYS


def _has_a_lead(span: Span, utterance: Utterance) -> bool:
    return bool(words.BEFORE_A_TIME.search(utterance.before(span.start)))


def is_introduced(clock: Clock, utterance: Utterance) -> bool:
    return _has_a_lead(clock.span, utterance)


def is_beside_a_day(span: Span, days: list[Day]) -> bool:
    return any(day.firm and (day.span.end == span.start or day.span.start == span.end) for day in days)


def _in_half(hour: int, part: str, counts_back: bool) -> int:
    """ "A quarter to 12 in the morning" counts back from noon."""
    early = {"am": True, "morning": hour < 12 or not counts_back, "midday": hour == 11, "night": hour % 12 < 5}
    return hour % 12 + (0 if early.get(part) else 12)


def _as_ranges(clocks: list[Clock], utterance: Utterance) -> list[Clock]:
    """In "2 to 4pm" and "9am to 5", one end settles the other. "9 to 5" runs through noon."""
    for index, (first, second) in enumerate(pairwise(clocks)):
        link = utterance.said(Span(first.span.end, second.span.start))
        is_range = link in words.RANGE_LINKS
        if first.hour is None or second.hour is None or not (is_range or link in words.LIST_LINKS):
            continue
        if first.either_half and second.either_half and 5 < first.hour < 12 and second.hour < first.hour and is_range:
            clocks[index] = replace(first, either_half=False)
            clocks[index + 1] = replace(second, hour=second.hour + 12, either_half=False)
        elif first.either_half and not second.either_half and second.firm:
            hour = max((h for h in _halves(first.hour) if h <= second.hour), default=first.hour)
            clocks[index] = replace(first, hour=hour, either_half=False, firm=True)
        elif second.either_half and not first.either_half and (first.firm or not second.firm) and is_range:
            hour = min((h for h in _halves(second.hour) if h > first.hour), default=second.hour)
            clocks[index + 1] = replace(second, hour=hour, either_half=False, firm=first.firm)
    return clocks


def _halves(hour: int) -> tuple[int, int]:
    return hour % 12, hour % 12 + 12


def settle(clock: Clock, quote: str, allowed: Callable[[time], bool], near: time | None = None) -> time | Unclear:
    """`near` is the time that is being corrected: "make it 8" stays in its half of the day."""
    if clock.hour is None:
        return Unclear(_("At about what time?"))
    if clock.hour > 23 or clock.minute > 59 or clock.second > 59:
        return Unclear(_("{words} isn't a time of day. What time did you mean?", words=quoted(quote)))
    if not clock.either_half:
        return time(clock.hour, clock.minute, clock.second)
    both = [time(hour, clock.minute, clock.second) for hour in _halves(clock.hour)]
    fitting = [one for one in both if allowed(one) and (near is None or abs(one.hour - near.hour) <= 3)]
    if len(fitting) == 1:
        return fitting[0]
    shown = f"{clock.hour % 12 or 12}{f':{clock.minute:02}' if clock.minute else ''}"
    readings = tuple(one.isoformat("minutes") for one in both)
    early, late = (f"{shown} am", f"{shown} pm") if spoken().folder == "en" else readings
    return Unclear(_("Is that {early} or {late}?", early=early, late=late), readings, (early, late))
