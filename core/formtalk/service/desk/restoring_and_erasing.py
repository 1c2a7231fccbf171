"""What only an admin does to saved records: restore a version, use the bin, erase."""

from collections.abc import Collection
from dataclasses import replace

from formtalk.drafts.answers import differences
from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadInput, NotAllowed, NotFound
from formtalk.service.access import UseCases, Work
from formtalk.service.checked_text import checked_text
from formtalk.service.desk.reviewing import as_seen
from formtalk.store.desk import records, removal
from formtalk.store.desk.records import Record
from formtalk.text import listing


class Keeping(UseCases):
    def restore(self, reference: str, number: int, seen_version: int, reason: str) -> int:
        """Save an earlier version's answers as a new version, and give its number."""
        with self._admin(self._writing()) as work:
            (record,) = as_seen(work, {reference: seen_version})
            if not 1 <= number <= record.version:
                raise NotFound(f"Record {record.reference} has no version {number}.")
            old, current = (records.version(work.connection, record.id, one) for one in (number, record.version))
            if old.form.digest == current.form.digest and not differences(current.answers, old.answers):
                raise BadInput(f"The record already has the answers of version {number}.")
            restored = replace(
                old,
                answers=old.answers.but(last_item_id=max(old.answers.last_item_id, current.answers.last_item_id)),
                author=work.name,
                created_at=work.now,
                number=record.version + 1,
                reason=f"Restored version {number}: {checked_text(reason, 'reason')}",
                draft_id=None,
            )
            values = Sheet(old.form, old.answers, self.context_of(old)).values  # they passed the model then
            today = self.site.catalog.forms.get(record.form_id, current.form)
            records.add_version(work.connection, record, restored, values, today)
            work.audit("record_restored", record.reference, f"version {number} as version {restored.number}")
            return restored.number

    def move_to_bin(self, references: Collection[str]) -> None:
        with self._writing() as work:
            moving = [record for record in _locked(work, references) if not record.deleted_at]
            removal.set_binned(work.connection, [record.id for record in moving], work.now)
            _audit(work, "record_binned", moving)

    def take_out_of_bin(self, references: Collection[str]) -> None:
        with self._writing() as work:
            moving = [record for record in _locked(work, references) if record.deleted_at]
            removal.set_binned(work.connection, [record.id for record in moving], None)
            _audit(work, "record_taken_out_of_bin", moving)

    def erase(self, references: Collection[str]) -> bool:
        """Erase records that are in the bin. False if the database file has yet to be cleared of their traces."""
        with self._writing() as work:
            found = _locked(work, references)
            if kept := [record.reference for record in found if not record.deleted_at]:
                raise NotAllowed(f"Nothing was erased. Move {listing(kept)} to the bin first.")
            removal.erase(work.connection, [record.id for record in found])
            _audit(work, "record_erased", found)
        return removal.scrub(self.site.database)


def _locked(work: Work, references: Collection[str]) -> list[Record]:
    work.require_admin()
    if not references:
        raise BadInput("Choose at least one record.")
    return [work.reviewed_record(reference, lock=True) for reference in sorted(set(references))]


def _audit(work: Work, action: str, found: list[Record]) -> None:
    for record in found:
        work.audit(action, record.reference, record.form_id)
