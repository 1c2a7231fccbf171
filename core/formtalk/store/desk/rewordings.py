"""Choices that a search may mean by a newer label than some records were indexed with."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, and_

from formtalk.store.desk import field_filters
from formtalk.store.desk.field_filters import FieldFilter
from formtalk.store.searching import search
from formtalk.store.tables import records


@dataclass(frozen=True)
class Reworded:
    form_id: str
    label: str
    chosen: FieldFilter


def captions(connection: Connection, reworded: Sequence[Reworded]) -> list[search.Caption]:
    return [
        (one.label, and_(records.c.form_id == one.form_id, field_filters.condition(connection, one.chosen)))
        for one in reworded
    ]


def having(
    connection: Connection, words: str, reworded: Sequence[Reworded], form_id: str | None = None, *, staff: bool = False
) -> list[ColumnElement[bool]]:
    """What holds of a record that has the words, as they were saved or as they are today. Nothing, given none."""
    if reworded:
        return [search.matching_with(connection, words, captions(connection, reworded), staff=staff)]
    found = search.matching(connection, words, form_id, staff=staff)
    return [] if found is None else [records.c.id.in_(found)]
