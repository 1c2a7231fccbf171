"""How a form is doing: who finishes, where people stumble, and what they answer."""

import math
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import partial
from typing import Literal

from formtalk.drafts.answers import field_at
from formtalk.errors import BadInput, NotAllowed
from formtalk.forms.definition import QUOTED_ANSWER, Field, Form, lineages
from formtalk.forms.values import display, type_of
from formtalk.forms.versions.identity import path_today
from formtalk.service.access import UseCases, Work
from formtalk.service.desk import charts
from formtalk.service.desk.across_versions import AcrossVersions, reviewed_versions
from formtalk.service.desk.charts import Bands, Bar
from formtalk.store.building import form_versions
from formtalk.store.desk import progress
from formtalk.store.desk.answer_counts import FieldAnswers
from formtalk.store.desk.day_tallies import Tallies, is_busy
from formtalk.store.desk.progress import QUARTER_HOUR, Span, Tally
from formtalk.text import quoted

Step = Literal["day", "week", "month"]

FIELDS_AT_FIRST = 6
"""How many spreads the page shows unasked."""

_IDLE, _LATELY = timedelta(hours=1), timedelta(days=30)
_EVER = datetime.fromtimestamp(0, UTC)
_MOST_DAYS, _MOST_WEEKS = 45, 60


@dataclass(frozen=True)
class Point:
    first_day: date
    started: int
    saved: int
    """Records outside the bin, imported ones too."""


@dataclass(frozen=True)
class Overview:
    step: Step
    timeline: list[Point]
    finished: int
    """How many of the drafts started in the period have been saved."""
    drop_offs: list[Bar]
    turns: list[Bar]
    median_turns: float | None
    durations: list[Bar]
    median_seconds: float | None
    corrected: list[Bar]
    refused: list[Bar]
    model_calls: list[Bar]
    model_tokens: list[Bar]
    total_calls: int
    total_tokens: int

    @property
    def started(self) -> int:
        return sum(point.started for point in self.timeline)

    @property
    def saved(self) -> int:
        return sum(point.saved for point in self.timeline)


@dataclass(frozen=True)
class Spread:
    label: str
    bars: list[Bar]
    mean: str = ""


class Insights(UseCases):
    """A period is the last so many `days` on the actor's calendar, today included, or all time for None."""

    def forms(self) -> list[Form]:
        """Those that the actor reviews, retired ones too; the busiest of late first."""
        with self._reading() as work:
            if not work.is_admin and work.require_user().role != "reviewer":
                raise NotAllowed("Only an admin or a reviewer can see that.")
            ids = dict.fromkeys([*self.site.catalog.forms, *form_versions.form_ids(work.connection)])
            lately = {
                form_id: sum(progress.started_and_saved(work.connection, Span(form_id, work.now - _LATELY, work.now)))
                for form_id in filter(work.may_review, ids)
            }
            busiest_first = sorted(lately, key=lambda one: -lately[one])
            return [reviewed_versions(work, self.site.catalog, form_id)[0] for form_id in busiest_first]

    def overview(self, form_id: str, days: int | None = None) -> Overview:
        with self._reading() as work:
            versions, connection = reviewed_versions(work, self.site.catalog, form_id), work.connection
            step, edges = _steps(*self._period(work, form_id, days))
            span = self._span(form_id, edges[0], edges[-1])
            count = Tallies(self.site.database, connection, span, work.now).of
            turns, seconds = count("turns", progress.turns), count("seconds", progress.seconds)
            calls = count("model calls", partial(progress.model_use, "calls"))
            tokens = calls and count("model tokens", partial(progress.model_use, "tokens"))
            quarters = [datetime.combine(day, time(), self.actor.zone).timestamp() / QUARTER_HOUR for day in edges]
            step_of = partial(bisect_right, quarters)
            started = charts.regrouped(count("started", partial(progress.quarter_hours, "started")), step_of)
            saved = charts.regrouped(count("saved", partial(progress.quarter_hours, "saved")), step_of)
            finished = sum(turns.values())
            unaided = {0: finished - sum(calls.values())} if finished > sum(calls.values()) else {}
            return Overview(
                step=step,
                timeline=[Point(first, started[n], saved[n]) for n, first in enumerate(edges[:-1], 1)],
                finished=finished,
                drop_offs=_by_field(progress.drop_offs(connection, span, work.now - _IDLE), versions),
                turns=charts.whole_numbers(turns),
                median_turns=charts.median(turns),
                durations=charts.durations(seconds),
                median_seconds=charts.median(seconds),
                corrected=_by_field(count("corrected", partial(progress.troubles, "corrected")), versions),
                refused=_by_field(count("refused", partial(progress.troubles, "refused")), versions),
                model_calls=charts.whole_numbers(calls and calls | unaided),
                model_tokens=charts.whole_numbers(tokens),
                total_calls=sum(number * count for number, count in calls.items()),
                total_tokens=sum(number * count for number, count in tokens.items()),
            )

    def spread(self, form_id: str, path: str, days: int | None = None) -> Spread:
        """Of one of the `chartable` fields."""
        with self._reading() as work:
            form = reviewed_versions(work, self.site.catalog, form_id)[0]
            labels, field = chartable(form), field_at(form, path)
            if field is None or path not in labels:
                raise BadInput(f"{quoted(path)} isn't a field that can be charted.")
            across = AcrossVersions.of(work, self.site.catalog, form_id)
            alike = [one for one in across.stored if _means_the_same(field, field_at(across.renaming(one).form, path))]
            span = self._span(form_id, *self._period(work, form_id, days))
            answers = FieldAnswers(
                Tallies(self.site.database, work.connection, span, work.now), path, alike, across.former(path)
            )
            if type_of(field).family == "number":
                return self._number_spread(labels[path], form, field, answers)
            return Spread(labels[path], self._bars(form, field, answers))

    def count_ahead(self) -> None:
        """Take the slow first look at each busy form, so that no person has to."""
        with self._admin(self._reading()) as work:
            ids = form_versions.form_ids(work.connection)
            busy = [one for one in ids if is_busy(work.connection, Span(one, _EVER, work.now))]
            forms = [reviewed_versions(work, self.site.catalog, one)[0] for one in busy]
        for form in forms:
            self.overview(form.id)
            for path in list(chartable(form))[:FIELDS_AT_FIRST]:
                self.spread(form.id, path)

    def _bars(self, form: Form, field: Field, answers: FieldAnswers) -> list[Bar]:
        match type_of(field).family:
            case "boolean":
                truths = answers.by_truth()
                return [Bar("Yes", truths.get(True, 0)), Bar("No", truths.get(False, 0))] if truths else []
            case "choice" | "choices" as family:
                counts = answers.by_text() if family == "choice" else answers.by_member()
                return charts.in_order(counts, field.choice_labels) if counts else []
            case "time":
                return charts.hours(answers.by_text(len("HH")))
            case _:
                return charts.dates(answers.by_text(len("YYYY-MM-DD")), self.context_for(form))

    def _number_spread(self, label: str, form: Form, field: Field, answers: FieldAnswers) -> Spread:
        def show(number: Decimal) -> str:
            return display(field, f"{number.normalize():f}", self.context_for(form))

        if not (numbers := answers.by_number()):
            return Spread(label, [])
        mean = math.fsum(number * count for number, count in numbers.items()) / sum(numbers.values())
        if field.type == "rating":
            points = sorted({*field.scale, *map(int, numbers)})
            return Spread(label, [Bar(str(one), numbers.get(one, 0)) for one in points], show(Decimal(f"{mean:.2f}")))
        whole = field.type == "integer"
        bands = Bands.covering(min(numbers), max(numbers), whole=whole)
        bars = bands.bars(numbers, show, whole=whole)
        places = max(2, 1 - bands.width.adjusted())
        return Spread(label, bars, show(Decimal(str(round(mean, places)))))

    def _period(self, work: Work, form_id: str, days: int | None) -> tuple[date, date]:
        """Its first day, and the day after its last."""
        tomorrow = work.now.astimezone(self.actor.zone).date() + timedelta(days=1)
        if days is not None:
            return tomorrow - timedelta(days=max(days, 1)), tomorrow
        earliest = min(progress.earliest(work.connection, form_id) or work.now, work.now)
        return earliest.astimezone(self.actor.zone).date(), tomorrow

    def _span(self, form_id: str, first: date, following: date) -> Span:
        return Span(form_id, *(datetime.combine(day, time(), self.actor.zone) for day in (first, following)))


def chartable(form: Form) -> dict[str, str]:
    """The label of each field, by path, that is shown and holds nothing that is one of a kind, as free text is."""
    fields = ((path, label, field_at(form, path)) for path, label in _labels(form).items())
    return {
        path: label
        for path, label, field in fields
        if field and not (field.is_list or field.hidden) and type_of(field).family not in ("text", "files", "location")
    }


def _means_the_same(field: Field, earlier: Field | None) -> bool:
    """What was free text, or was in another unit, must not be counted with today's answers."""
    if earlier is None or earlier.is_list or type_of(earlier).family != type_of(field).family:
        return False
    if field.type == earlier.type == "rating":
        return earlier.scale == field.scale
    return (earlier.unit, earlier.currency) == (field.unit, field.currency)


def _steps(first: date, following: date) -> tuple[Step, list[date]]:
    """The days on which the timeline's steps begin, and the day after the last."""
    days = [first + timedelta(days=offset) for offset in range(1, (following - first).days)]
    if len(days) < _MOST_DAYS:
        return "day", [first, *days, following]
    if len(days) < _MOST_WEEKS * 7:
        return "week", [first, *(day for day in days if day.weekday() == 0), following]
    return "month", [first, *(day for day in days if day.day == 1), following]


def _by_field(tally: Tally, versions: list[Form]) -> list[Bar]:
    labels = {path: label for form in reversed(versions) for path, label in _labels(form).items()}
    today: Counter[str] = Counter()
    for path, count in tally.items():
        today[path and path_today(versions[0], path)] += count
    return charts.ranked((labels.get(path, path) if path else "(the review)", count) for path, count in today.items())


def _labels(form: Form) -> dict[str, str]:
    return {
        ".".join(f.name for f in lineage): QUOTED_ANSWER.sub("…", " › ".join(f.label for f in lineage))
        for lineage in lineages(form)
    }
