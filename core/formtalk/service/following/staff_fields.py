"""A reviewer fills in a record's staff fields."""

from collections.abc import Mapping
from dataclasses import replace

from formtalk.drafts.answers import differences
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.staff_answers import filled, to_keep
from formtalk.errors import BadInput, NotSaved, Stale
from formtalk.service.access import UseCases
from formtalk.service.checked_text import checked_text
from formtalk.service.desk.reviewing import as_seen
from formtalk.service.following.staff_sheets import staff_sheet, still_needed
from formtalk.service.people.token_holders import require_scope
from formtalk.store.desk import records
from formtalk.store.desk.records import CLOSED
from formtalk.text import listing, quoted


class StaffFields(UseCases):
    def sheet(self, reference: str, seen_version: int) -> Sheet | None:
        """The record under today's form, or None if that has no staff fields."""
        with self._reading() as work:
            record = work.reviewed_record(reference)
            sheet = staff_sheet(self, records.version(work.connection, record.id, record.version))
            if sheet and seen_version != record.version:
                raise Stale(f"The record is at version {record.version}, not {seen_version}. Read it again.")
            return sheet

    def fill(self, reference: str, seen_version: int, values: Mapping[str, object], reason: str = "") -> int:
        """Save a version with these staff fields changed, unless none is. Gives the record's version afterwards."""
        require_scope(self.actor, "confirm")
        with self._writing() as work:
            (record,) = as_seen(work, {reference: seen_version})
            current = records.version(work.connection, record.id, record.version)
            if (before := staff_sheet(self, current)) is None:
                raise BadInput("This form has no staff fields.")
            after = filled(before, values)
            if not differences(before.answers, after.answers):
                return record.version
            emptied = [label for label in still_needed(after) if label not in still_needed(before)]
            if emptied and record.status in CLOSED:
                raise NotSaved([(None, f"A closed record needs {listing(map(quoted, emptied))}. Reopen it first.")])
            version = replace(
                current,
                form=after.form,
                answers=to_keep(before, after),
                author=work.name,
                created_at=work.now,
                number=record.version + 1,
                reason=checked_text(reason, "reason") if reason.strip() else "",
                timezone=self.actor.timezone,
                draft_id=None,
            )
            records.add_version(work.connection, record, version, after.values)
            work.audit("staff_fields_filled", record.reference, f"version {version.number}")
            return version.number
