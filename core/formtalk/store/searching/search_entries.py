"""Writing the search index: what each record is found by."""

import hashlib
import logging
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate

import phonenumbers
from babel.numbers import get_currency_symbol
from sqlalchemy import Connection, Row, Text, cast, func, select, text

from formtalk.forms.context import DEFAULT_LOCALE, Context, find_locale
from formtalk.forms.definition import Field, Form, Values
from formtalk.forms.values import display, type_of
from formtalk.languages.catalogue import speaking
from formtalk.store.building import form_versions
from formtalk.store.searching import search_terms
from formtalk.store.tables import records

Entry = tuple[int, Form, str, Values]
"""A record's id, form, reference and values."""

STAFF = "\ue000"
"""Goes before each word of a staff field, and before their runs. No search can spell it, as it is no letter."""

_MOST_RECORDS, _MOST_CHARACTERS = 1_000, 1_000_000
_ANYWHERE = Context(datetime.min, DEFAULT_LOCALE)
# An array, since a tsvector holds at most a megabyte. English drops "will", also a name, so words stay unstemmed too.
_WRITE = {
    "sqlite": "INSERT OR REPLACE INTO record_search (rowid, words, runs) VALUES (:id, :words, :runs)",
    "postgresql": "INSERT INTO record_search (record_id, words, runs) VALUES (:id, ARRAY("
    "SELECT DISTINCT unnest(word || ts_lexize('english_stem', word)) FROM unnest(string_to_array(:words, ' ')) AS word"
    "), :runs) ON CONFLICT (record_id) DO UPDATE SET words = excluded.words, runs = excluded.runs",
}
_log = logging.getLogger(__name__)


@speaking("en")  # whichever language a record was given in, the same words find it
def write(connection: Connection, entries: Iterable[Entry]) -> None:
    rows = []
    for record_id, form, reference, values in entries:
        theirs = {field.name: values[field.name] for field in form.staff_fields if field.name in values}
        given = {name: value for name, value in values.items() if name not in theirs} if theirs else values
        terms = search_terms.held("|".join((reference, reference.replace("-", ""), *_texts(form, given, form.locale))))
        words, runs = [form_word(form.id), *terms.words], " ".join(terms.runs)
        if theirs:
            staff = search_terms.held("|".join(_texts(form, theirs, form.locale)))
            words, runs = [*words, *(STAFF + word for word in staff.words)], f"{runs}{STAFF}{' '.join(staff.runs)}"
        rows.append({"id": record_id, "words": " ".join(words), "runs": runs})
    connection.execute(text(_WRITE[connection.dialect.name]), rows)


def fill_if_empty(connection: Connection) -> None:
    """Index every record, a few at a time, after a restore or a migration that left the index empty."""
    if connection.scalar(text("SELECT 1 FROM record_search LIMIT 1")):
        return
    last = 0
    while rows := _next_records(connection, last):
        if not last:
            _log.info("Building the search index.")
        forms = {number: form_versions.get(connection, number) for number in {row.form_version_id for row in rows}}
        write(connection, ((row.id, forms[row.form_version_id], row.reference, row.content) for row in rows))
        last = rows[-1].id
    if last and connection.dialect.name != "sqlite":
        connection.exec_driver_sql("ANALYZE record_search")


def purge(connection: Connection) -> None:
    """FTS5 only marks an entry as deleted. Its words stay in the index until that is written afresh."""
    if connection.dialect.name == "sqlite":
        connection.execute(text("INSERT INTO record_search (record_search) VALUES ('optimize')"))


def form_word(form_id: str) -> str:
    """Indexed with every record, so that a search of one form never has to wade through the others."""
    return f"0form{hashlib.sha256(form_id.encode()).hexdigest()[:8]}0"


def _next_records(connection: Connection, after: int) -> Sequence[Row[int, int, str, Values]]:
    """Many short ones, or a single long one."""
    later = select(records.c.id, records.c.form_version_id, records.c.reference, records.c.content)
    later = later.where(records.c.id > after).order_by(records.c.id)
    lengths = connection.scalars(
        later.with_only_columns(func.length(cast(records.c.content, Text))).limit(_MOST_RECORDS)
    )
    fitting = sum(total <= _MOST_CHARACTERS for total in accumulate(lengths))
    return connection.execute(later.limit(fitting or 1)).all()


def _texts(owner: Form | Field, values: Values, locale: str | None) -> Iterator[str]:
    for name, value in values.items():
        field = owner.by_name[name]
        if field.is_list:
            for item in value:
                yield from _texts(field, item, locale)
        elif type_of(field).family == "number":
            yield from _number_spellings(value)
            yield _currency_signs(field.currency, locale) if field.currency else field.unit or ""
        elif field.type == "phone":
            yield from _phone_spellings(value)
        else:
            yield display(field, value, _ANYWHERE)
            if type_of(field).family in ("date", "time", "datetime"):
                yield value


def _number_spellings(value: object) -> tuple[str, str]:
    """Digits that are grouped by spaces, as in French, are typed as several words."""
    number = Decimal(str(value))
    return f"{number:f}", f"{number:,f}".replace(",", " ")


@lru_cache(maxsize=256)
def _currency_signs(currency: str, locale: str | None) -> str:
    """A sign can have letters: CHF, US$, zł. A currency's code begins with its country's."""
    country = currency[:2]
    places = filter(None, map(find_locale, (DEFAULT_LOCALE, f"und-{country}", locale or DEFAULT_LOCALE)))
    return " ".join([currency, country, *(get_currency_symbol(currency, place) for place in places)])


def _phone_spellings(phone: str) -> tuple[str, ...]:
    """As it is stored, shown and dialled at home."""
    number, formats = phonenumbers.parse(phone), phonenumbers.PhoneNumberFormat
    at_home, abroad = (phonenumbers.format_number(number, one) for one in (formats.NATIONAL, formats.INTERNATIONAL))
    return phone, abroad, at_home, phonenumbers.normalize_digits_only(at_home)
