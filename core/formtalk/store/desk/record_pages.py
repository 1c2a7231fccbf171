"""Records, newest first, from a place in that order. Records that arrive meanwhile shift no later page."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from sqlalchemy import Connection, and_, or_, select

from formtalk.store.building import form_versions
from formtalk.store.desk import rewordings
from formtalk.store.desk.assignments import Worklist
from formtalk.store.desk.records import Record, Status
from formtalk.store.desk.rewordings import Reworded
from formtalk.store.tables import records

Place = tuple[datetime, int]
"""When the last record of a page was first saved, and its id."""


@dataclass(frozen=True)
class Wanted:
    form_id: str | None = None
    status: Status | None = None
    words: str = ""
    updated_since: datetime | None = None
    reworded: tuple[Reworded, ...] = ()
    worklist: Worklist | None = None


@dataclass(frozen=True)
class Reach:
    """The records that someone may see."""

    owner_id: int | None
    """None for an admin, who sees them all."""
    reviewed_forms: Collection[str] = ()
    withheld_forms: Collection[str] = ()


def page(connection: Connection, wanted: Wanted, reach: Reach, after: Place | None, most: int) -> list[Record]:
    created, number = records.c.created_at, records.c.id
    query = select(records).filter_by(deleted_at=None).where(records.c.form_id.not_in(reach.withheld_forms))
    if reach.owner_id is not None and wanted.form_id not in reach.reviewed_forms:
        reviewed = [records.c.form_id.in_(reach.reviewed_forms)] if reach.reviewed_forms else []
        query = query.where(or_(records.c.owner_id == reach.owner_id, *reviewed))
    if wanted.form_id is not None:
        query = query.filter_by(form_id=wanted.form_id)
    if wanted.status:
        query = query.filter_by(status=wanted.status)
    if wanted.worklist:  # only among records that the actor reviews, since a respondent may not learn who has theirs
        forms = form_versions.form_ids(connection) if reach.owner_id is None else reach.reviewed_forms
        listed = select(number).filter_by(deleted_at=None).where(*wanted.worklist.conditions)
        listed = listed.where(records.c.form_id.in_([one for one in forms if wanted.form_id in (None, one)]))
        query = query.where(number.in_(listed.correlate(None)))
    if wanted.updated_since:
        query = query.where(records.c.updated_at >= wanted.updated_since)
    staff = reach.owner_id is None or wanted.form_id in reach.reviewed_forms
    having = partial(rewordings.having, connection, wanted.words, wanted.reworded, wanted.form_id)
    if wanted.words.strip() and reach.reviewed_forms and wanted.form_id is None:  # staff fields count only in those
        query = query.where(or_(*having(), and_(records.c.form_id.in_(reach.reviewed_forms), *having(staff=True))))
    else:
        query = query.where(*having(staff=staff))
    # Each order is one that an index already has: a form's records by time, and all records by id.
    if wanted.form_id is None or wanted.words.strip():
        query = query.where(*([number < after[1]] if after else [])).order_by(number.desc())
    else:
        later = [created <= after[0], or_(created < after[0], number < after[1])] if after else []
        query = query.where(*later).order_by(created.desc(), number.desc())
    return [Record.from_row(row) for row in connection.execute(query.limit(most))]
