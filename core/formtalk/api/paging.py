"""Cursors: a place in a list, as text that means nothing to the client."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

from pydantic import BeforeValidator, Field, TypeAdapter

from formtalk.api import shapes
from formtalk.errors import BadInput
from formtalk.service.desk.program_records import Fetching
from formtalk.store.desk.record_pages import Place, Wanted

_EARLIEST, _LATEST = datetime(1, 1, 3, tzinfo=UTC), datetime(9999, 12, 29, tzinfo=UTC)


def _moment(given: object) -> datetime:
    """Pydantic would take "2026" as seconds since 1970. A time zone can push the calendar's own ends out of range."""
    moment = given if isinstance(given, datetime) else None
    with suppress(ValueError):
        moment = moment or datetime.fromisoformat(str(given).upper())
    if moment is None or moment.tzinfo is None:
        raise ValueError("Give a date and time with its zone, such as 2026-07-15T10:00:00Z. In an address, + is %2B")
    return min(max(moment, _EARLIEST), _LATEST)


Moment = Annotated[datetime, BeforeValidator(_moment)]

_PLACE: TypeAdapter[Place] = TypeAdapter(tuple[Moment, Annotated[int, Field(ge=0, lt=2**31)]])


def cursor_at(place: Place | None) -> str | None:
    return urlsafe_b64encode(_PLACE.dump_json(place)).decode().rstrip("=") if place else None


def place_of(cursor: str | None) -> Place | None:
    try:
        return _PLACE.validate_json(urlsafe_b64decode(f"{cursor}==")) if cursor else None
    except ValueError:
        raise BadInput("That is not a cursor. Give the `next_cursor` of the page before.") from None


def page_of_records(fetching: Fetching, wanted: Wanted, cursor: str | None, limit: int) -> shapes.Records:
    found = fetching.page(wanted, place_of(cursor), limit)
    items = [shapes.RecordSummary.of(record, form) for record, form in found.records]
    return shapes.Records(items=items, next_cursor=cursor_at(found.next))
