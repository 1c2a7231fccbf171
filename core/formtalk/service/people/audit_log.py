"""Reading the audit log. Nothing changes or removes an entry."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from formtalk.errors import LimitReached
from formtalk.service.access import UseCases
from formtalk.service.form_titles import titles_of_forms
from formtalk.store.desk.records import STATUS_WORDS
from formtalk.store.people import audit
from formtalk.text import storable

PAGE_SIZE = 50
SEARCH_CHARACTERS = 200
_EARLIEST, _LATEST = date(1970, 1, 2), date(9000, 1, 1)  # a time zone can push the calendar's own ends out of range
_ABOUT_A_FORM = ("form_", "records_", "invitation")
_FORM_IDS_IN_DETAIL = {
    ("record_binned", "record_taken_out_of_bin", "record_erased"): re.compile(r".+"),
    ("user_created", "role_changed"): re.compile(r"(?<= of |.., )[^\s,]+(?=,| →|$)"),
    ("webhook_",): re.compile(r"(?<=, )[^\s,]+"),
}
"""By how the action begins."""


@dataclass(frozen=True)
class AuditPage:
    entries: list[audit.Entry]
    total: int
    number: int
    pages: int
    titles: Mapping[str, str]
    """By form id. An entry keeps ids, which outlast any rewording, and is put into words as it is read."""

    def subject(self, entry: audit.Entry) -> str:
        return (
            self.titles.get(entry.subject, entry.subject) if entry.action.startswith(_ABOUT_A_FORM) else entry.subject
        )

    def detail(self, entry: audit.Entry) -> str:
        if entry.action == "status_changed":
            return _reworded(re.compile(r"\w+"), entry.detail, {str(one): word for one, word in STATUS_WORDS.items()})
        places = (place for actions, place in _FORM_IDS_IN_DETAIL.items() if entry.action.startswith(actions))
        return _reworded(place, entry.detail, self.titles) if (place := next(places, None)) else entry.detail


def _reworded(place: re.Pattern[str], text: str, words: Mapping[str, str]) -> str:
    return place.sub(lambda found: words.get(found[0], found[0]), text)


class AuditLog(UseCases):
    def actions(self) -> list[str]:
        """The kinds of entry that the log holds."""
        with self._admin(self._reading()) as work:
            return audit.actions(work.connection)

    def page(
        self,
        number: int = 1,
        *,
        actions: Sequence[str] = (),
        words: str = "",
        first_day: date | None = None,
        last_day: date | None = None,
    ) -> AuditPage:
        """Newest first. Days are the actor's own, and a number past the end gives the last page."""
        with self._admin(self._reading()) as work:
            if len(words) > SEARCH_CHARACTERS:
                raise LimitReached(f"A search can have at most {SEARCH_CHARACTERS} characters.")
            since = self._midnight(first_day) if first_day else None
            before = self._midnight(last_day) + timedelta(days=1) if last_day else None
            wanted = audit.Filter(
                tuple(actions), storable(words), since, before, titles_of_forms(work, self.site.catalog)
            )
            total = audit.count(work.connection, wanted)
            pages = max(1, math.ceil(total / PAGE_SIZE))
            number = min(max(number, 1), pages)
            entries = audit.newest(work.connection, wanted, PAGE_SIZE, (number - 1) * PAGE_SIZE)
            return AuditPage(entries, total, number, pages, wanted.titles)

    def _midnight(self, day: date) -> datetime:
        return datetime.combine(min(max(day, _EARLIEST), _LATEST), time(), self.actor.zone)
