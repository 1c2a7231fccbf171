"""The day or the week that a digest covers."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import get_args

from formtalk.forms.context import find_zone
from formtalk.forms.parts import Alert, Weekday


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    """The first moment of the next period."""


def period_around(moment: datetime, digest: Alert) -> Period:
    """By the wall clock, so a day on which the clocks change is shorter or longer."""
    zone, days = find_zone(digest.timezone) or UTC, 7 if digest.digest == "weekly" else 1
    day = moment.astimezone(zone).date()
    day -= timedelta(days=(day.weekday() - get_args(Weekday).index(digest.weekday)) % days)
    before, near, after = (
        datetime.combine(day + timedelta(days=step), time(digest.hour), zone).astimezone(UTC)
        for step in (-days, 0, days)
    )
    return Period(near, after) if near <= moment else Period(before, near)
