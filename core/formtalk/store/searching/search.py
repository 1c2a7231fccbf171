"""Reading the search index: FTS5 on SQLite, an array of words on PostgreSQL. The table is made by a migration."""

from collections.abc import Sequence
from functools import reduce

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Text,
    and_,
    cast,
    column,
    exists,
    false,
    func,
    literal,
    or_,
    select,
    table,
    text,
)

from formtalk.store.searching import search_terms
from formtalk.store.searching.search_entries import STAFF, form_word
from formtalk.store.tables import records

Caption = tuple[str, ColumnElement[bool]]
"""Words that are shown with some records but were not indexed with them, and which records those are."""

_INDEX = table("record_search", *map(column, ("rowid", "record_id", "words", "runs", "record_search")))
_ENGLISH = text("'english_stem'")


def matching(
    connection: Connection, query: str, form_id: str | None = None, *, staff: bool = False
) -> Select[int] | None:
    """The ids of records that have every word of the query. None if it is blank; no ids if it has no words.

    Staff fields are searched only with `staff`.
    """
    if not query.strip():
        return None
    terms = search_terms.sought(query)
    words = [*(_spellings(word, staff) for word in terms.words), *([[form_word(form_id)]] if form_id else [])]
    found = _with_words(connection, words) if terms.words else _ids(connection).where(false())
    return found.where(*(_has_run(connection, run, staff) for run in terms.runs))


def matching_with(
    connection: Connection, query: str, captions: Sequence[Caption], *, beginnings: bool = False, staff: bool = False
) -> ColumnElement[bool]:
    """Whether each word of the query is in a record or in one of its captions. This looks at each record in turn."""
    terms, own = search_terms.sought(query), _ids(connection)
    own = own.where(own.selected_columns[0] == records.c.id)
    worded = [(search_terms.held(caption), theirs) for caption, theirs in captions]
    words = literal(" ").concat(_INDEX.c.words if _on_sqlite(connection) else func.array_to_string(_INDEX.c.words, " "))
    conditions = []
    for word in terms.words:
        begins = beginnings and any(map(str.isalpha, word))  # 20 is not the beginning of 2026
        ways = [theirs for held, theirs in worded if _is_among(word, held.words, begins=begins)]
        if begins:
            ways.append(exists(own.where(_position(connection, words, f" {word}") > 0)))
        conditions.append(or_(records.c.id.in_(_with_words(connection, [_spellings(word, staff)])), *ways))
    for run in terms.runs:
        ways = [theirs for held, theirs in worded if run in " ".join(held.runs)]
        conditions.append(or_(exists(own.where(_has_run(connection, run, staff))), *ways))
    return and_(*conditions) if conditions else false()


def shares_a_word(query: str, caption: str, *, beginnings: bool = False) -> bool:
    held = search_terms.held(caption).words
    return any(_is_among(word, held, begins=beginnings) for word in search_terms.sought(query).words)


def _is_among(word: str, words: list[str], *, begins: bool) -> bool:
    """A plural counts: “claims” names the form “Expense claim”."""
    return any(word in (one, f"{one}s") or (begins and one.startswith(word)) for one in words)


def _spellings(word: str, staff: bool) -> list[str]:
    return [word, STAFF + word] if staff else [word]


def _with_words(connection: Connection, words: list[list[str]]) -> Select[int]:
    """Each word in any of its spellings."""
    if _on_sqlite(connection):
        either = (" OR ".join(f'"{one}"' for one in word) for word in words)
        return _ids(connection).where(_INDEX.c.record_search.match(" AND ".join(f"({one})" for one in either)))
    stems = ([func.array_append(func.ts_lexize(_ENGLISH, one), cast(one, Text)) for one in word] for word in words)
    return _ids(connection).where(*(_INDEX.c.words.bool_op("&&")(reduce(func.array_cat, one)) for one in stems))


def _has_run(connection: Connection, run: str, staff: bool) -> ColumnElement[bool]:
    place = _position(connection, _INDEX.c.runs, run)
    end = _position(connection, _INDEX.c.runs.concat(STAFF), STAFF)
    return place > 0 if staff else place.between(1, end)


def _ids(connection: Connection) -> Select[int]:
    return select(_INDEX.c.rowid.label("record_id") if _on_sqlite(connection) else _INDEX.c.record_id)


def _position(connection: Connection, whole: ColumnElement[str], part: str) -> ColumnElement[int]:
    return func.instr(whole, part) if _on_sqlite(connection) else func.strpos(whole, part)


def _on_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"
