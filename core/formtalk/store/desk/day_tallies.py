"""Tallies over a period. For a busy form each past day's is kept, until a trigger drops it because the day changed."""

import hashlib
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Date, Select, cast, delete, func, insert, select, union_all

from formtalk.errors import StoreUnavailable
from formtalk.store.database import Database
from formtalk.store.desk.progress import Span, Tally, tally
from formtalk.store.tables import day_tallies

Measure = Callable[[Connection, Span], Select[Any, Any]]
"""A row for each thing that counts: when its draft was started or its record made, and its value."""

_BUSY = 10_000
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Tallies:
    database: Database
    connection: Connection
    span: Span
    now: datetime

    def of(self, name: str, measure: Measure) -> Tally:
        if not self._days:
            return self._counted(measure, self.span)
        query = measure(self.connection, replace(self.span, since=datetime.min, before=datetime.max))
        compiled = query.compile(self.connection)
        recipe = hashlib.sha256(f"{compiled} {compiled.params}".encode()).hexdigest()
        stored = select(day_tallies.c.day, day_tallies.c.tally).filter_by(form_id=self.span.form_id, name=name)
        stored = stored.where(day_tallies.c.recipe == recipe, day_tallies.c.day.between(self._days[0], self._days[-1]))
        kept = dict(self.connection.execute(stored).all())
        if missing := [day for day in self._days if day not in kept]:
            kept |= self._keep(name, recipe, measure, missing)
        ends = replace(self.span, before=_start(self._days[0])), replace(self.span, since=_start(self._days[-1] + _DAY))
        total: Tally = {}
        for one in (*kept.values(), *(_columns(self._counted(measure, end)) for end in ends)):
            for value, count in zip(*one, strict=True):
                total[value] = total.get(value, 0) + count
        return total

    @cached_property
    def _days(self) -> list[date]:
        """Those worth keeping: of a busy form, in UTC, wholly in the span, and over."""
        if not is_busy(self.connection, self.span):
            return []
        first = (self.span.since.astimezone(UTC) - timedelta.resolution).date() + _DAY
        following = min(self.span.before, self.now).astimezone(UTC).date()
        return [first + number * _DAY for number in range((following - first).days)]

    def _counted(self, measure: Measure, span: Span) -> Tally:
        return tally(self.connection, select(measure(self.connection, span).subquery().c[1]))

    def _keep(self, name: str, recipe: str, measure: Measure, days: Sequence[date]) -> dict[date, Any]:
        """The days are claimed before they are counted. A change meanwhile drops the claim, and that day isn't kept."""
        own, claim = {"form_id": self.span.form_id, "name": name}, secrets.token_hex(16)
        ours = delete(day_tallies).filter_by(**own)
        with suppress(StoreUnavailable), self._alone() as connection:
            connection.execute(ours.where(day_tallies.c.day.in_(days)))
            connection.execute(insert(day_tallies), [{**own, "day": day, "recipe": claim} for day in days])
        with self.database.reading() as connection:
            counted = {day: _columns(one) for day, one in self._by_day(connection, measure, days).items()}
        with suppress(StoreUnavailable), self._alone() as connection:
            if unchanged := connection.scalars(ours.filter_by(recipe=claim).returning(day_tallies.c.day)).all():
                rows = [{**own, "day": day, "recipe": recipe, "tally": counted[day]} for day in unchanged]
                connection.execute(insert(day_tallies), rows)
        return counted

    def _by_day(self, connection: Connection, measure: Measure, days: Sequence[date]) -> dict[date, Tally]:
        found: dict[date, Tally] = {day: {} for day in days}
        for _, run in groupby(enumerate(days), lambda numbered: numbered[1].toordinal() - numbered[0]):
            adjoining = [day for _, day in run]
            span = replace(self.span, since=_start(adjoining[0]), before=_start(adjoining[-1] + _DAY))
            moment, value = measure(connection, span).subquery().c
            its_day = func.substr(moment, 1, 10, type_=Date) if self.database.is_sqlite else cast(moment, Date)
            for day, one, count in connection.execute(select(its_day, value, func.count()).group_by(its_day, value)):
                found[day][one] = count
        return found

    @contextmanager
    def _alone(self) -> Iterator[Connection]:
        """After every transaction whose triggers have already run. Saving waits behind this, so it soon gives up."""
        with self.database.writing() as connection:
            if not self.database.is_sqlite:
                connection.exec_driver_sql("SET LOCAL lock_timeout = '200ms'")
                connection.exec_driver_sql("LOCK TABLE day_tallies IN SHARE ROW EXCLUSIVE MODE")
            yield connection


def is_busy(connection: Connection, span: Span) -> bool:
    some = union_all(select(1).where(span.records), select(1).where(span.drafts)).limit(_BUSY)
    return connection.scalar(select(func.count()).select_from(some.subquery())) == _BUSY


def _start(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def _columns(counts: Tally) -> tuple[list[Any], list[int]]:
    """A JSON object's keys could only be text."""
    return list(counts), list(counts.values())
