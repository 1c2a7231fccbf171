"""Who gets a record as a PDF, and what their copy holds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from formtalk.drafts.sheet import Sheet
from formtalk.errors import LimitReached
from formtalk.exchange.branding import brand_of
from formtalk.forms.field_types.attachments import attachment_token
from formtalk.forms.translations import context_in, in_language, language_for, spoken_in
from formtalk.languages.catalogue import _, speaking
from formtalk.service.access import UseCases, Work, no_such_record
from formtalk.service.desk.across_versions import AcrossVersions
from formtalk.service.desk.program_records import Fetching
from formtalk.service.desk.version_names import VersionNames
from formtalk.store.capture import files
from formtalk.store.desk import exporting, records
from formtalk.store.desk.browsing import Selection
from formtalk.store.desk.records import STATUS_WORDS, Record, Version

if TYPE_CHECKING:
    from formtalk.exchange.records_out.pdf.contents import Printed

MEDIA_TYPE = "application/pdf"


@dataclass(frozen=True)
class Pdf:
    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Copy:
    """Which copy of a record is wanted."""

    record: Record
    for_staff: bool
    language: str | None = None
    version: int | None = None
    """The newest, unless one is named."""


class Printer(UseCases):
    def _pdf(self, choose: Callable[[Work], Copy]) -> Pdf:
        """`choose` checks the actor's right to it."""
        from formtalk.exchange.records_out.pdf.typesetting import typesetting

        with typesetting(brand_of(self.site.settings)) as pages:
            with self._reading() as work:
                copy = choose(work)
                version = records.version(work.connection, copy.record.id, copy.version or copy.record.version)
                copy = replace(copy, language=language_for(version.form, copy.language))
                names = VersionNames(work.connection, copy.record.form_id)
                with speaking(copy.language or "en" if copy.for_staff else spoken_in(version.form, copy.language)):
                    pages.gather([self._printed(work, copy, version, names, self.actor.zone)])
            pages.write(written := BytesIO())
        return Pdf(f"{copy.record.form_id}-{copy.record.reference}.pdf", written.getvalue())

    def _write_pdf(self, selection: Selection, path: Path, zone: tzinfo | None, most: int | None) -> int:
        """The desk's copy of each, oldest first. Says how many they were."""
        from formtalk.exchange.records_out.pdf.typesetting import typesetting

        def each(work: Work, ids: list[int]) -> Iterator["Printed"]:
            names = VersionNames(work.connection, selection.form_id)
            for record in filter(None, (records.get(work.connection, one) for one in ids)):
                version = records.version(work.connection, record.id, record.version)
                yield self._printed(work, Copy(record, True), version, names, zone or UTC)

        with typesetting(brand_of(self.site.settings)) as pages:
            with self._reading() as work, speaking("en"):
                work.require_reviewer(selection.form_id)
                wanted = AcrossVersions.of(work, self.site.catalog, selection.form_id).selection(selection)
                ids = exporting.ids(work.connection, wanted)
                if most and len(ids) > most:
                    way_on = "Narrow the filters, or use formtalk export."
                    raise LimitReached(f"A PDF from this page holds at most {most:,} records. {way_on}")
                pages.gather(each(work, ids))
            with path.open("wb") as out:
                pages.write(out)
        return pages.records

    def _printed(self, work: Work, copy: Copy, version: Version, names: VersionNames, zone: tzinfo) -> "Printed":
        from formtalk.exchange.records_out.pdf.contents import Printed

        def read_file(value: str) -> bytes | None:
            file = files.get(work.connection, attachment_token(value))
            return file.content if file else None

        record, context = copy.record, context_in(self.context_of(version), version.form, copy.language)
        status = _(STATUS_WORDS[record.status]) if version.number == record.version else ""
        first = version if version.number == 1 else records.version(work.connection, record.id, 1)
        shown = version if copy.for_staff else version.for_respondent
        return Printed(
            sheet=Sheet(in_language(shown.form, copy.language), shown.answers, context),
            reference=record.reference,
            version=version.number,
            status=f"{status}, in the bin" if record.deleted_at else status,
            form_version=names.of(version.form, version.created_at),
            created_at=record.created_at,
            saved_at=version.created_at,
            consented_at=first.consented_at,
            zone=zone,
            read_file=read_file,
            assignee=record.assignee if copy.for_staff else None,
            due_on=record.due_on if copy.for_staff else None,
        )


class Printing(Printer):
    def own_copy(self, reference: str, language: str | None = None) -> Pdf:
        """The respondent's, even for one who is also a reviewer."""
        return self._pdf(lambda work: Copy(own_record(work, reference), False, language))

    def desk_copy(self, reference: str, language: str | None = None) -> Pdf:
        """Nothing is handed over until the audit log has it."""
        made = self._pdf(lambda work: Copy(work.reviewed_record(reference), True, language))
        with self._writing() as work:
            record = work.reviewed_record(reference)
            work.audit("record_viewed", record.reference, f"version {record.version}, as PDF")
        return made

    def for_program(self, reference: str, language: str | None = None) -> Pdf:
        """As much as the token's user may see of it."""
        record, _sheet = Fetching(self.site, self.actor).one(reference)
        return self._pdf(lambda work: Copy(record, work.may_review(record.form_id), language))


def own_record(work: Work, reference: str, *, lock: bool = False) -> Record:
    record = records.by_reference(work.connection, reference, lock=lock)
    if record is None or not work.is_respondent(record):
        raise no_such_record()
    return record
