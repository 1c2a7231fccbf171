"""What a reviewer does to records: decide, query a field, comment."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadInput, NotAllowed, Stale
from formtalk.service.access import UseCases, Work
from formtalk.service.checked_text import checked_text
from formtalk.service.desk.activity import add_query_or_reply, set_status
from formtalk.service.following.staff_sheets import require_staff_answers
from formtalk.store.capture import keys
from formtalk.store.desk import comments, records
from formtalk.store.desk.records import CLOSED, STATUS_WORDS, Record, Status
from formtalk.store.people import users
from formtalk.text import listing, quoted

Reader = Literal["account", "link", "nobody"]
"""How a record's respondent can come to read a query or a note: by signing in, or by their receipt's private link."""


@dataclass(frozen=True)
class Shown:
    """A record as it stood on a reviewer's screen."""

    version: int
    status: Status
    open_queries: int


class Reviewing(UseCases):
    def decide(self, seen: Mapping[str, Shown | int], status: Status, note: str = "") -> None:
        """Set the status of all these records or of none. `seen` gives, by reference, what was judged, or its version.

        The respondent reads the note. Any status but `needs_changes` withdraws the open queries.
        """
        with self._writing() as work:
            found = as_seen(work, seen)
            if status not in STATUS_WORDS:
                raise BadInput(f"A status is {listing(STATUS_WORDS, 'or')}.")
            note = checked_text(note, "note") if note.strip() else ""
            _require_no_newer_review(work, found, seen, status)
            if status in CLOSED:
                require_staff_answers(work, self, [record for record in found if record.status != status])
            for record in found:
                if status != "needs_changes":
                    comments.resolve_queries(work.connection, record.id, work.now)
                elif not note and not comments.open_queries(work.connection, record.id):
                    raise BadInput("Add a note, so that the respondent knows what to change.")
                if note or record.status != status:
                    set_status(work, record, status, note)

    def query(self, reference: str, seen: Shown | int, path: str, question: str) -> None:
        """Ask the respondent about one field, and send the record back to them."""
        with self._writing() as work:
            (record,) = as_seen(work, {reference: seen})
            _require_no_newer_review(work, [record], {reference: seen}, "needs_changes")
            question = checked_text(question, "question")
            version = records.version(work.connection, record.id, record.version)
            if (slot := Sheet(version.form, version.answers, self.context_of(version)).slots.get(path)) is None:
                raise BadInput(f"This record has no field called {quoted(path)}.")
            if slot.field.staff:
                raise BadInput(f"{quoted(slot.label)} is for staff, so the respondent can't be asked about it.")
            add_query_or_reply(work, record, "query", version.form, path, question)
            if record.status != "needs_changes":
                set_status(work, record, "needs_changes")

    def comment(self, reference: str, text: str) -> None:
        """For other reviewers. The respondent never sees it."""
        with self._writing() as work:
            record = work.reviewed_record(reference, lock=True)
            comments.add(work.connection, [record.id], "comment", work.name, checked_text(text, "comment"), work.now)
            work.audit("comment_added", record.reference)

    def readers(self, references: Collection[str]) -> dict[str, Reader]:
        with self._reading() as work:
            return {reference: _reader(work, work.reviewed_record(reference)) for reference in references}


def as_seen(work: Work, seen: Mapping[str, Shown | int]) -> list[Record]:
    """The records, locked, provided that each is still the version named and is not in the bin."""
    versions = {reference: one.version if isinstance(one, Shown) else one for reference, one in seen.items()}
    pairs = [(work.reviewed_record(reference, lock=True), version) for reference, version in sorted(versions.items())]
    if not pairs:
        raise BadInput("Choose at least one record.")
    if binned := [record.reference for record, _ in pairs if record.deleted_at]:
        raise NotAllowed(f"Nothing was changed: {listing(binned)} {'is' if len(binned) == 1 else 'are'} in the bin.")
    if changed := [record.reference for record, version in pairs if record.version != version]:
        raise Stale(f"Nothing was changed: someone has just edited {listing(changed)}. Read the new version first.")
    return [record for record, _ in pairs]


def _require_no_newer_review(work: Work, found: list[Record], seen: Mapping[str, Shown | int], wanted: Status) -> None:
    """Unless it came to the same status, and so loses nothing. `found` is in the order of the references."""
    news = []
    for record, (_, shown) in zip(found, sorted(seen.items()), strict=True):
        if not isinstance(shown, Shown) or record.status == wanted:
            continue
        if record.status != shown.status:
            news.append(f"marked {record.reference} as “{STATUS_WORDS[record.status]}”")
        elif shown.open_queries != len(comments.open_queries(work.connection, record.id)):
            news.append(f"queried {record.reference}")
    if news:
        raise Stale(f"Nothing was changed: someone has just {listing(news)}. Read the activity first.")


def _reader(work: Work, record: Record) -> Reader:
    owner = users.one(work.connection, id=record.owner_id) if record.owner_id else None
    if owner and not owner.disabled:
        return "account"
    return "link" if keys.opens_record(work.connection, record.id, work.now) else "nobody"
