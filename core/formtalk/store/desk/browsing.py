"""One form's records, filtered, sorted and paged in SQL."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Text,
    case,
    cast,
    func,
    literal,
    select,
    union_all,
)

from formtalk.store.desk import field_filters, rewordings, urgent_drafts
from formtalk.store.desk.assignments import Worklist
from formtalk.store.desk.field_filters import FieldFilter, Former
from formtalk.store.desk.records import IN_THE_BIN, Record, Status
from formtalk.store.desk.rewordings import Reworded
from formtalk.store.searching import search
from formtalk.store.tables import records

_COUNTED_AHEAD = 10_000
_COUNTED_AHEAD_IN_AN_INDEX = 100_000
_FEW, _MANY = 30_000, 100_000
_FORMS_AT_ONCE = 200  # SQLite joins at most 500 queries into one


@dataclass(frozen=True)
class Sort:
    field: str | None = None
    """With none, by when the record was first saved."""
    descending: bool = True
    numeric: bool = False
    ranking: tuple[str, ...] = ()
    """The values in their own order, where that is not the alphabet's."""
    former: tuple[Former, ...] = ()


@dataclass(frozen=True)
class Selection:
    form_id: str
    statuses: tuple[Status, ...] = ()
    since: datetime | None = None
    before: datetime | None = None
    """With `since`, bounds when a record was first saved."""
    words: str = ""
    filters: tuple[FieldFilter, ...] = ()
    in_bin: bool = False
    sort: Sort = Sort()
    reworded: tuple[Reworded, ...] = ()
    worklist: Worklist | None = None

    @property
    def by_due_date(self) -> bool:
        """Overdue records are in that order unless a field sorts them, the longest overdue first."""
        return bool(self.worklist and self.worklist.due_before)


@dataclass(frozen=True)
class Page:
    records: list[Record]
    total: int
    exact: bool
    """If not, there are more than `total`: counting stops early, so that a page is as quick among millions."""


def matching(connection: Connection, selection: Selection) -> Select[Any]:
    """Exactly the columns of `records`, in no order."""
    worded = rewordings.having(connection, selection.words, selection.reworded, selection.form_id, staff=True)
    return _filtered(connection, selection).where(*worded)


def page(connection: Connection, selection: Selection, offset: int, size: int) -> Page:
    ids, order = _ordered_ids(connection, selection)
    listed = _records(connection, ids.order_by(*order).offset(offset).limit(size))
    if len(listed) < size and (listed or not offset):
        return Page(listed, offset + len(listed), exact=True)
    most = offset + (_COUNTED_AHEAD if selection.words or selection.filters else _COUNTED_AHEAD_IN_AN_INDEX)
    total = _count(connection, ids.limit(most + 1))
    return Page(listed, min(total, most), exact=total <= most)


def starts(connection: Connection, selections: Iterable[Selection], most: int) -> list[Record]:
    """The records at the start of any of these selections, in no order and with nothing counted."""
    ordered = (_ordered_ids(connection, one) for one in selections)
    wanted = union_all(*(select(ids.order_by(*order).limit(most).subquery()) for ids, order in ordered))
    return [Record.from_row(row) for row in connection.execute(select(records).where(records.c.id.in_(wanted)))]


class Queues(NamedTuple):
    waiting: int
    latest: datetime | None
    mine: int
    overdue: int
    urgent: int
    urgent_unread: int


def queues(connection: Connection, form_ids: Sequence[str], most: int, username: str, today: date) -> dict[str, Queues]:
    """For each form, when its newest record came in, and how long each of its queues is, counted up to `most`."""

    def counted(query: Select[Any]) -> ColumnElement[int]:
        rows = query.with_only_columns(query.selected_columns.id).limit(most)
        return select(func.count()).select_from(rows.subquery()).scalar_subquery()

    def queue(form_id: str) -> Select[Any]:
        lists = (Selection(form_id, worklist=one) for one in (Worklist(username), Worklist(due_before=today)))
        times = _filtered(connection, Selection(form_id)).with_only_columns(records.c.created_at)
        return select(
            literal(form_id),
            counted(_filtered(connection, Selection(form_id, ("submitted",)))),
            times.order_by(records.c.created_at.desc()).limit(1).scalar_subquery(),
            *(counted(_filtered(connection, one)) for one in lists),
            *(counted(urgent_drafts.of_forms([form_id], unread=unread)) for unread in (False, True)),
        )

    parts = (form_ids[start : start + _FORMS_AT_ONCE] for start in range(0, len(form_ids), _FORMS_AT_ONCE))
    return {row[0]: Queues(*row[1:]) for part in parts for row in connection.execute(union_all(*map(queue, part)))}


def count(connection: Connection, selection: Selection, most: int) -> int:
    return _count(connection, matching(connection, selection).with_only_columns(records.c.id).limit(most))


def _records(connection: Connection, ids: Select[Any]) -> list[Record]:
    wanted = connection.scalars(ids).all()
    found = {row.id: row for row in connection.execute(select(records).where(records.c.id.in_(wanted)))}
    return [Record.from_row(found[record_id]) for record_id in wanted if record_id in found]


def _count(connection: Connection, ids: Select[Any]) -> int:
    return connection.scalar(select(func.count()).select_from(ids.subquery())) or 0


def _ordered_ids(connection: Connection, selection: Selection) -> tuple[Select[Any], list[ColumnElement[Any]]]:
    sort = selection.sort
    found = search.matching(connection, selection.words, selection.form_id, staff=True)
    keys: list[ColumnElement[Any]]
    if found is None or sort.field or selection.reworded or selection.by_due_date:
        ids = matching(connection, selection).with_only_columns(records.c.id)
        keys = [records.c.created_at, records.c.id]
        if found is None and (rare := _with_rare_clues(connection, selection)) is not None:
            wanted: Any = ids.whereclause  # inside CASE, or SQLite would walk the form's index all the same
            ids = select(records.c.id).where(records.c.id.in_(rare), case((wanted, True), else_=False))
    else:
        # The search index yields ids in order of arrival, so a page of a common word is read without sorting them all.
        keys = [found.subquery().c.record_id]
        ids = select(keys[0]).where(_among(connection, selection, keys[0]))
    order: list[ColumnElement[Any]] = [key.desc() if sort.descending else key.asc() for key in keys]
    if selection.by_due_date:
        order = [key.asc() if sort.descending else key.desc() for key in (records.c.due_on, records.c.id)]
    if sort.field:
        earlier = [(one.holds, one.today(_answer(one.path))) for one in sort.former]
        text = case(*earlier, else_=_answer(sort.field)) if earlier else _answer(sort.field)
        value = _sort_value(connection, sort, text)
        order.insert(0, (value.desc() if sort.descending else value.asc()).nulls_last())
    return ids, order


def _with_rare_clues(connection: Connection, selection: Selection) -> Sequence[int] | None:
    """The few records that may pass the filters. Among many, reading the table straight through finds them soonest."""
    clues = [clue for one in selection.filters for clue in field_filters.clues(connection, one)]
    if not clues or count(connection, replace(selection, filters=()), _MANY) < _MANY:
        return None
    ids = connection.scalars(select(records.c.id).where(*clues).limit(_COUNTED_AHEAD)).all()
    return ids if len(ids) < _COUNTED_AHEAD else None


def _answer(name: str) -> ColumnElement[str]:
    return cast(records.c.content[name].as_string(), Text)


def _sort_value(connection: Connection, sort: Sort, text: ColumnElement[str]) -> ColumnElement[Any]:
    if sort.ranking:
        return case({value: rank for rank, value in enumerate(sort.ranking)}, value=text)
    return field_filters.as_number(connection, text) if sort.numeric else func.lower(text)


def _among(connection: Connection, selection: Selection, record_id: ColumnElement[int]) -> ColumnElement[bool]:
    """Where status, date or the bin leave few records, listing those beats looking up every record that has a word."""
    ids = _filtered(connection, selection).with_only_columns(records.c.id)
    narrowed = selection.statuses or selection.since or selection.before or selection.in_bin or selection.worklist
    if narrowed and count(connection, replace(selection, words="", filters=()), _FEW) < _FEW:
        return (record_id + 0).in_(ids)  # the sum keeps SQLite from searching once for each id
    return ids.where(records.c.id == record_id).exists()


def _filtered(connection: Connection, selection: Selection) -> Select[Any]:
    binned = IN_THE_BIN if selection.in_bin else records.c.deleted_at.is_(None)
    query = select(records).where(records.c.form_id == selection.form_id, binned)
    if selection.statuses:
        query = query.where(records.c.status.in_(selection.statuses))
    if selection.worklist:
        query = query.where(*selection.worklist.conditions)
    if selection.since:
        query = query.where(records.c.created_at >= selection.since)
    if selection.before:
        query = query.where(records.c.created_at < selection.before)
    return query.where(*(field_filters.condition(connection, one) for one in selection.filters))
