"""Records in from a file, for admins: checked first with nothing stored, then saved in one transaction."""

import hashlib
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from formtalk.drafts.answers import Answers
from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadInput, Stale
from formtalk.exchange.cells import Cell
from formtalk.exchange.records_in.correcting import Correction, Held
from formtalk.exchange.records_in.record_file import STEP, Incoming, Progress, read_records
from formtalk.exchange.records_in.vetting import Accepted, stored_forms
from formtalk.exchange.records_out.csv_book import csv_bytes
from formtalk.forms.context import Context, find_locale
from formtalk.forms.definition import Form
from formtalk.service.access import UseCases, Work
from formtalk.service.checked_text import checked_text
from formtalk.store.desk import records
from formtalk.store.desk.records import Version
from formtalk.store.people import audit
from formtalk.text import counted, listing, quoted, shortened, storable

_ACTION = "records_imported"


def _unwatched(done: int, total: int) -> None:
    pass


@dataclass
class Preview:
    """A file that has been checked. It can be saved once."""

    form: Form
    context: Context
    incoming: Incoming
    fingerprint: str
    existing: set[int] = field(default_factory=set)
    """The numbers of the accepted rows whose id is that of a record here, or of one that was erased."""
    saved: int | None = None
    """How many records it made."""
    lock: threading.Lock = field(default_factory=threading.Lock, repr=False)

    def to_save(self, skip_existing: bool) -> list[Accepted]:
        return [one for one in self.incoming.accepted if not (skip_existing and one.row in self.existing)]

    def left_out(self, saved: int) -> int:
        """How many rows were refused or skipped."""
        return self.incoming.refused_rows + len(self.incoming.accepted) - saved

    def sample(self, most: int, skip_existing: bool = False) -> dict[int, dict[str, str]]:
        """The first records in words, by row number and then by field name."""
        sheets = {
            one.row: Sheet(self.form, one.answers(self.form, self.context), self.context)
            for one in self.to_save(skip_existing)[:most]
        }
        found = [{path: sheet.shown(slot) for path, slot in sheet.rows.items()} for sheet in sheets.values()]
        names = [n for n in self.form.by_name if n in self.incoming.columns or any(shown.get(n) for shown in found)]
        rows = zip(sheets, found, strict=True)
        return {row: {name: shortened(shown.get(name, "")) for name in names} for row, shown in rows}

    def differences_csv(self) -> bytes:
        rows: list[list[Cell]] = [
            [one.row, one.reference, it.label, it.before, it.after]
            for one in self.incoming.corrections
            for it in one.differences
        ]
        return csv_bytes([["row", "id", "field", "before", "after"], *rows])

    def refusals_csv(self) -> bytes:
        rows: list[list[Cell]] = [[one.sheet, one.row, one.column, one.cause] for one in self.incoming.refusals]
        return csv_bytes([["sheet", "row", "column", "cause"], *rows])


class Importing(UseCases):
    def forms(self) -> list[Form]:
        self._require_admin()
        return list(self.site.catalog.forms.values())

    def check(
        self,
        form_id: str,
        data: bytes,
        file_name: str,
        *,
        locale: str | None = None,
        update: bool = False,
        progress: Progress = _unwatched,
    ) -> Preview:
        """`locale` says how the file writes dates, numbers and phone numbers, where the file itself leaves doubt.

        With `update`, a row that has the id of a record corrects that record, and makes no other.
        """
        self._require_admin()
        form = self.site.catalog.named(form_id)
        if locale and not find_locale(locale):
            raise BadInput(f"{quoted(locale)} isn't a locale. Give one like en-GB, en-US or de-DE.")
        usual = self.context_for(form)
        context, name = Context(usual.now, locale or usual.locale), storable(PurePath(file_name).name)
        lookup = self._held if update else None
        incoming = read_records(form, data, name, context, progress, locale_given=bool(locale), lookup=lookup)
        preview = Preview(form, context, incoming, hashlib.sha256(data).hexdigest()[:12])
        with self._reading() as work:
            known = records.existing(work.connection, list(incoming.references.values()))
            erased = _erased(work, set(incoming.references.values()) - known)
            preview.existing = {row for row, one in incoming.references.items() if one in known or one in erased}
            incoming.notes[:0] = self._repeats(work, preview, erased)
        return preview

    def save(
        self,
        preview: Preview,
        *,
        skip_refused: bool = False,
        skip_existing: bool = False,
        reason: str = "",
        progress: Progress = _unwatched,
    ) -> int:
        """How many records were made. Corrections need a `reason`. If anything goes wrong, nothing is saved."""
        accepted, corrections = preview.to_save(skip_existing), preview.incoming.corrections
        total = len(corrections) + len(accepted)
        left_out = preview.left_out(len(accepted))
        with preview.lock:
            with self._admin(self._writing()) as work:
                self._require_ready(preview, skip_refused)
                if corrections and not reason.strip():
                    raise BadInput("Give a reason for the corrections. It goes into each record's history.")
                for done, one in enumerate(sorted(corrections, key=lambda one: one.reference)):
                    if done % STEP == 0:
                        progress(done, total)
                    self._correct(work, one, checked_text(reason, "reason"))
                for start in range(0, len(accepted), STEP):
                    progress(len(corrections) + start, total)
                    self._create(work, preview, accepted[start : start + STEP])
                if total:
                    updated = f", {len(corrections):,} updated" if corrections else ""
                    made = counted(len(accepted), "new record" if corrections else "record")
                    told = f"{made} from file {preview.fingerprint}"
                    skipped = f", {counted(left_out, 'row')} skipped" if left_out else ""
                    work.audit(_ACTION, preview.form.id, told + updated + skipped)
            preview.saved = len(accepted)
        return len(accepted)

    def _require_ready(self, preview: Preview, skip_refused: bool) -> None:
        if preview.saved is not None:
            raise Stale("This file has been imported already.")
        if self.site.catalog.form(preview.form.id).digest != preview.form.digest:
            raise Stale("The form has changed since the file was checked. Check it again.")
        if preview.incoming.refusals and not skip_refused:
            raise BadInput(
                f"Nothing was imported: the file has {counted(preview.incoming.refused_rows, 'refused row')}."
            )

    def _create(self, work: Work, preview: Preview, part: list[Accepted]) -> None:
        first = Version(preview.form, Answers(), work.name, work.now, timezone=self.actor.timezone)
        records.create_alike(work.connection, first, list(stored_forms(part, preview.form, preview.context)))

    def _correct(self, work: Work, correction: Correction, reason: str) -> None:
        record = records.by_reference(work.connection, correction.reference, lock=True)
        if record is None or record.deleted_at or record.version != correction.version:
            raise Stale(f"Nothing was imported: record {correction.reference} has changed since the file was checked.")
        number = record.version + 1
        version = Version(
            correction.form, correction.answers, work.name, work.now, number, reason, timezone=self.actor.timezone
        )
        records.add_version(work.connection, record, version, correction.values)
        work.audit("record_edited", record.reference, f"version {number}, by import")

    def _held(self, versions: Mapping[str, int | None]) -> dict[str, Held | None]:
        found: dict[str, Held | None] = {}
        with self._admin(self._reading()) as work:
            for record, newest in records.with_newest_versions(work.connection, list(versions)):
                number = versions[record.reference]
                old = (
                    records.version(work.connection, record.id, number) if number and number < record.version else None
                )
                exported, in_bin = (old.form, old.answers) if old else None, record.deleted_at is not None
                found[record.reference] = Held(
                    record.version, record.status, in_bin, newest.form, newest.answers, exported
                )
            return found | dict.fromkeys(_erased(work, versions.keys() - found.keys()))

    def _repeats(self, work: Work, preview: Preview, erased: set[str]) -> Iterator[str]:
        incoming = preview.incoming
        earlier = audit.newest(work.connection, audit.Filter((_ACTION,), preview.fingerprint), 100)
        if incoming.accepted and (same := next((entry for entry in earlier if entry.subject == preview.form.id), None)):
            day = same.at.astimezone(self.actor.zone)
            yield f"This same file was imported on {day.day} {day:%B %Y}. Each import makes new records."
        gone = [f"{reference} (row {row})" for row, reference in incoming.references.items() if reference in erased]
        if here := len(preview.existing) - len(gone):
            yield f"Already here, by id: {counted(here, 'record')}."
        if gone:
            yield f"Erased here: {listing(gone)}. Unless its row is skipped, an erased record comes back as a new one."
        if incoming.compared and incoming.references:
            yield f"New records, since none here has their id: row {listing(map(str, incoming.references))}."


def _erased(work: Work, references: set[str]) -> set[str]:
    return audit.among_subjects(work.connection, "record_erased", references)
