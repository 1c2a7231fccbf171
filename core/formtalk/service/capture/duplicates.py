"""Other records of a form that say nearly the same as one."""

from collections.abc import Iterator

from rapidfuzz import fuzz, utils
from sqlalchemy import Connection

from formtalk.forms.definition import Field, Form, Values
from formtalk.forms.values import type_of
from formtalk.store.desk import browsing
from formtalk.store.desk.browsing import Selection, Sort
from formtalk.store.desk.records import Record

_SAME_ANSWERS = 0.75
_SAME_TEXT = 90
_CANDIDATES = 25
_SEARCHES = 3
_MOST = 5
_WORDED = ("text", "long_text", "name")


def likely_duplicates(connection: Connection, record: Record, form: Form) -> list[Record]:
    """Only records saved around the same time, or with the same words in an early field, are compared."""
    candidates = {one.id: one for one in browsing.starts(connection, _places_to_look(record, form), _CANDIDATES)}
    candidates.pop(record.id, None)
    scored = [(_likeness(form, record.values, one.values), one.id) for one in candidates.values()]
    return [candidates[found] for score, found in sorted(scored, reverse=True) if score >= _SAME_ANSWERS][:_MOST]


def _places_to_look(record: Record, form: Form) -> Iterator[Selection]:
    yield Selection(form.id, before=record.created_at)
    yield Selection(form.id, since=record.created_at, sort=Sort(descending=False))
    texts = [f for f in form.fields if f.name in record.values and not f.is_list and type_of(f).family == "text"]
    for field in texts[:_SEARCHES]:
        yield Selection(form.id, words=record.values[field.name])


def _likeness(form: Form, mine: Values, theirs: Values) -> float:
    """The share of fields that agree. One that only one side answered counts half against."""
    both = mine.keys() & theirs.keys()
    agreeing = sum(_agree(form.by_name[name], mine[name], theirs[name]) for name in both)
    return agreeing / (len(both) + len(mine.keys() ^ theirs.keys()) / 2) if both else 0


def _agree(field: Field, mine: object, theirs: object) -> bool:
    if field.type in _WORDED:
        return fuzz.ratio(str(mine), str(theirs), processor=utils.default_process, score_cutoff=_SAME_TEXT) > 0
    return str(mine).casefold() == str(theirs).casefold()
