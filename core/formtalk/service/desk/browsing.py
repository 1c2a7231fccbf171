"""The desk's table: the forms that a reviewer has, and a page of one form's records."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from formtalk.errors import BadInput
from formtalk.forms.context import Context
from formtalk.forms.definition import QUOTED_ANSWER, Field, Form, Value, Values, lineages
from formtalk.forms.values import display, type_of
from formtalk.forms.versions.identity import Renaming
from formtalk.service.access import UseCases, Work
from formtalk.service.desk.across_versions import AcrossVersions, reviewed_versions
from formtalk.service.desk.meaning_search import close_ids
from formtalk.store.building import form_versions
from formtalk.store.capture import model_days
from formtalk.store.desk import browsing, comments, records
from formtalk.store.desk.browsing import Selection, Sort
from formtalk.store.desk.field_filters import FieldFilter, Test
from formtalk.store.desk.records import Record
from formtalk.store.searching import vectors
from formtalk.text import counted, mid_sentence, quoted, storable

PAGE_SIZE = 25
MOST_WAITING = 1_000
"""A form's queue is counted no further than this."""

_MOST_BY_MEANING = 10
_MOST_RANKED = 200
_PRESENCE: dict[Test, str] = {"filled": "is filled in", "empty": "is empty"}
_IN_TIME: dict[Test, str] = {"is": "is", "at_least": "is on or after", "at_most": "is on or before"}
_ON_THE_CLOCK: dict[Test, str] = {"at_least": "is at or after", "at_most": "is at or before", "is": "is"}
_TESTS: dict[str, dict[Test, str]] = {
    "text": {"contains": "contains", "is": "is exactly", "is_not": "is not"},
    "number": {"is": "is", "is_not": "is not", "at_least": "is at least", "at_most": "is at most"},
    "boolean": {"is": "is"},
    "date": _IN_TIME,
    "time": _ON_THE_CLOCK,
    "datetime": _ON_THE_CLOCK,
    "choice": {"is": "is", "is_not": "is not"},
    "choices": {"is": "includes", "is_not": "does not include"},
}


@dataclass(frozen=True)
class DeskForm:
    form: Form
    retired: bool
    """Its file is no longer in the folder; `form` is the last version that was used."""
    waiting: int
    latest: datetime | None
    """When its newest record came in."""
    mine: int = 0
    overdue: int = 0
    urgent: int = 0
    urgent_unread: int = 0


@dataclass(frozen=True)
class Column:
    path: str
    label: str
    field: Field

    @property
    def in_list(self) -> bool:
        return "." in self.path

    @property
    def family(self) -> str:
        return "list" if self.field.is_list else type_of(self.field).family

    @property
    def tests(self) -> dict[Test, str]:
        """The filters that suit its type, in words."""
        return _PRESENCE if self.field.is_file else _TESTS.get(self.family, {}) | _PRESENCE

    def sort(self, descending: bool) -> Sort | None:
        """Numbers by size and choices in the form's order. None for a file, and for what holds several values."""
        if self.in_list or self.field.is_file or self.family in ("list", "choices", "location"):
            return None
        ranking = tuple(self.field.choice_labels) if len(self.field.choices) <= _MOST_RANKED else ()
        return Sort(self.path, descending, self.family == "number", ranking)

    def filter(self, test: Test, given: Value | None, context: Context) -> tuple[FieldFilter, str]:
        """A filter on this column, and how it reads. The field's limits don't apply: older records may break them."""
        if test not in self.tests:
            raise BadInput(f"{quoted(self.label)} can't be filtered in that way.")
        words = f"{self.label} {self.tests[test]}"
        if test in _PRESENCE:
            return FieldFilter(self.path, test), words
        if given is None or not (text := storable(str(given)).strip()):
            raise BadInput("Give a value to filter by.")
        value, shown = self._compared(test, text, context)
        return FieldFilter(self.path, test, value, minds_case=self.family != "text"), f"{words} {shown}"

    def _compared(self, test: Test, text: str, context: Context) -> tuple[str | bool | float, str]:
        if self.family in ("choice", "choices"):
            return text, self.field.choice_labels.get(text, text)
        if self.field.type == "phone" and test == "contains":  # stored with no spaces and no trunk zero
            return "".join(filter(str.isdigit, text)).lstrip("0") or text, quoted(text)
        if self.family == "text" and self.field.type != "phone":
            return text, quoted(text)
        parsed = type_of(self.field).parse(text, self.field, context)
        value = float(str(parsed)) if self.family == "number" else parsed if isinstance(parsed, bool) else str(parsed)
        return value, display(self.field, parsed, context)


@dataclass(frozen=True)
class Row:
    record: Record
    names: Renaming
    """Of the version that the record was saved with."""
    context: Context
    open_queries: int = 0
    by_meaning: bool = False
    """It lacks the words that were searched for, so an export of the selection leaves it out."""

    @property
    def form(self) -> Form:
        return self.names.form

    @cached_property
    def _values(self) -> Values:
        return self.names.values(self.record.values)

    def shown(self, name: str) -> str:
        """By today's name, with choices in today's words."""
        if name not in self._values or self.form.by_name[name].hidden:
            return ""
        field, value = self.names.reworded[name], self._values[name]
        return counted(len(value), "item") if field.is_list else display(field, value, self.context)


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    page: int
    total: int
    exact: bool
    """If not, there are more than `total`."""
    all_compared: bool = True
    """If not, matching by meaning is on but could not look at every record this time."""

    @property
    def offset(self) -> int:
        return (self.page - 1) * PAGE_SIZE

    @property
    def pages(self) -> int:
        return max(1, -(-self.total // PAGE_SIZE))


class Browsing(UseCases):
    def forms(self) -> list[DeskForm]:
        """Those on offer, then those that are gone from the folder and still have records."""
        with self._glancing() as work:
            work.require_staff()
            catalog, connection = self.site.catalog, work.connection
            offered = catalog.forms
            ids = list(filter(work.may_review, dict.fromkeys([*offered, *form_versions.form_ids(connection)])))
            queues = browsing.queues(connection, ids, MOST_WAITING, work.name, self.today)
            return [
                DeskForm(offered.get(one) or reviewed_versions(work, catalog, one)[0], one not in offered, *queues[one])
                for one in ids
                if one in offered or any(queues[one]) or browsing.count(connection, Selection(one, in_bin=True), 1)
            ]

    def columns(self, form_id: str) -> list[Column]:
        """Every field that any version of the form has had, each as it was last defined."""
        with self._glancing() as work:
            columns: dict[str, Column] = {}
            for form in reviewed_versions(work, self.site.catalog, form_id):
                for outermost, *inner in lineages(form):
                    path = ".".join(field.name for field in (outermost, *inner))
                    label = ", ".join([outermost.label, *(mid_sentence(field.label) for field in inner)])
                    columns.setdefault(path, Column(path, QUOTED_ANSWER.sub("…", label), (outermost, *inner)[-1]))
            return [column for column in columns.values() if not column.field.hidden]

    def table(self, selection: Selection, page: int = 1) -> Table:
        """A page past the end gives the last one."""
        if page < 1:
            raise BadInput("Pages are numbered from 1.")
        self._check_fields(selection)
        with self._reading() as work:
            work.require_reviewer(selection.form_id)
            selection = AcrossVersions.of(work, self.site.catalog, selection.form_id).selection(selection)
            found = browsing.page(work.connection, selection, (page - 1) * PAGE_SIZE, PAGE_SIZE)
            if not found.records and page > 1:
                page = Table([], page, found.total, found.exact).pages
                found = browsing.page(work.connection, selection, (page - 1) * PAGE_SIZE, PAGE_SIZE)
            rows = self._rows(work, found.records)
        room = min(_MOST_BY_MEANING, PAGE_SIZE - found.total)
        close, all_compared = close_ids(self.site, selection.words, selection, room, {one.id for one in found.records})
        extra = self._close_rows(selection, close) if close else []
        return Table(rows + extra, page, found.total + len(extra), found.exact, all_compared)

    def with_reference(self, text: str) -> Record | None:
        """The record that has this reference, whichever form it is of, if the actor may review it."""
        with self._reading() as work:
            if not work.is_admin:
                work.require_user()
            record = records.by_reference(work.connection, text)
            return record if record and work.may_review(record.form_id) else None

    def model_trouble(self) -> str:
        """Why the model isn't being used today, if it isn't. For admins."""
        with self._admin(self._glancing()) as work:
            used = model_days.on(work.connection, work.now.date())
        if not self.site.settings.has_model:
            return ""
        if used.calls >= (budget := self.site.settings.daily_model_calls):
            return f"Today's budget of {counted(budget, 'model call')} is spent (FORMTALK_DAILY_MODEL_CALLS)."
        return used.failure and f"The model failed when it was last used today: {used.failure}"

    def _close_rows(self, selection: Selection, record_ids: list[int]) -> list[Row]:
        with self._reading() as work:
            work.require_reviewer(selection.form_id)
            return self._rows(work, vectors.still_among(work.connection, selection, record_ids), by_meaning=True)

    def _rows(self, work: Work, found: list[Record], *, by_meaning: bool = False) -> list[Row]:
        if not found:
            return []
        across = AcrossVersions.of(work, self.site.catalog, found[0].form_id)
        contexts = {one: self.context_for(across.stored[one]) for one in {record.form_version_id for record in found}}
        queries = comments.open_query_counts(work.connection, found)

        def row(record: Record, version_id: int) -> Row:
            return Row(record, across.renaming(version_id), contexts[version_id], queries.get(record.id, 0), by_meaning)

        return [row(record, record.form_version_id) for record in found]

    def _check_fields(self, selection: Selection) -> None:
        named = {one.path for one in selection.filters} | {selection.sort.field or ""} - {""}
        if named and (unknown := named - {column.path for column in self.columns(selection.form_id)}):
            raise BadInput(f"This form has no field called {quoted(min(unknown))}.")
