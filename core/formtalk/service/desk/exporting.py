"""Records out to files, for the form's reviewers and for admins."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import tzinfo
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

from formtalk import limits
from formtalk.errors import BadFile, BadInput
from formtalk.exchange.records_out.exported import Export, Exported
from formtalk.exchange.records_out.writing import staged, writer_for
from formtalk.forms.context import find_zone
from formtalk.forms.definition import Form
from formtalk.service.access import Work
from formtalk.service.copies.printing import Printer
from formtalk.service.desk.across_versions import AcrossVersions
from formtalk.service.desk.version_names import VersionNames
from formtalk.store.desk import assignments, exporting
from formtalk.store.desk.browsing import Selection
from formtalk.text import counted, quoted

T = TypeVar("T")


@dataclass(frozen=True)
class Written:
    records: int
    files: list[Path]
    """The one that was asked for, then those beside it."""


class Exporting(Printer):
    def to_file(self, selection: Selection, path: Path, *, timezone: str | None = None, **options: Any) -> Written:
        """The name's ending picks the format. Nothing is handed over until the audit log has the export."""
        files: list[Path] = []
        zone, kind = find_zone(timezone), path.suffix[1:].lower()
        write = None if kind == "pdf" else writer_for(path)
        if timezone and not zone:
            raise BadInput(f"{quoted(timezone)} isn't a time zone. Give one like Europe/London or America/Chicago.")
        with staged(path, files) as stand_in:
            if write:
                _, count = self.through(lambda export: write(export, stand_in), selection, kind, zone=zone, **options)
            else:
                count = self._to_pdf(selection, stand_in, zone, **options)
        return Written(count, files)

    def through(self, write: Callable[[Export], T], selection: Selection, kind: str, **options: Any) -> tuple[T, int]:
        """What `write` makes of the records, and how many they were. The options are those of `Export`."""
        count, evidence, history = 0, options.get("evidence", False), options.get("history", False)

        def records(work: Work, across: AcrossVersions) -> Iterator[Exported]:
            nonlocal count
            wanted, version_names = across.selection(selection), VersionNames(work.connection, selection.form_id)
            for record in exporting.stream(work.connection, wanted, evidence=evidence, history=history):
                count += 1
                yield across.exported(replace(record, form_version=version_names.of(record.form, record.updated_at)))

        with self._reading() as work:
            work.require_reviewer(selection.form_id)
            across = AcrossVersions.of(work, self.site.catalog, selection.form_id)
            forms = [across.versions.renaming(form).form for form in self._forms(work, selection.form_id)]
            several = len(set(across.versions.forms)) > 1
            followed = assignments.are_used(work.connection, selection.form_id)
            made = write(Export(forms, records(work, across), form_versions=several, follow_up=followed, **options))
        self._audit(selection, count, kind, evidence, history)
        return made, count

    def download(self, selection: Selection, ending: str, **options: Any) -> bytes:
        """One file: "xlsx", "jsonl", "pdf", "csv" for the records alone, or "zip" for every CSV table."""
        with self._reading() as work:
            work.require_reviewer(selection.form_id)
            form_id = self._forms(work, selection.form_id)[0].id
        try:
            scratch = TemporaryDirectory()
        except OSError as error:
            raise BadFile(f"The server has nowhere to write the export: {error.strerror}.") from None
        with scratch as folder:
            path = Path(folder, f"{form_id}.{'csv' if ending == 'zip' else ending}")
            options |= {"most": limits.PDF_RECORDS} if ending == "pdf" else {}
            written = self.to_file(selection, path, **options)
            return _zipped(written.files) if ending == "zip" else path.read_bytes()

    def _to_pdf(
        self, selection: Selection, path: Path, zone: tzinfo | None, most: int | None = None, **options: Any
    ) -> int:
        if options.get("evidence") or options.get("history"):
            raise BadInput("A PDF holds each record's newest answers. For evidence or history, export .xlsx or .jsonl.")
        with self._reading() as work:
            work.require_reviewer(selection.form_id)
            self._forms(work, selection.form_id)  # a misspelt id must not look like a form with no records
        count = self._write_pdf(selection, path, zone, most)
        self._audit(selection, count, "pdf")
        return count

    def _audit(
        self, selection: Selection, count: int, kind: str, evidence: bool = False, history: bool = False
    ) -> None:
        with self._writing() as work:
            work.require_reviewer(selection.form_id)
            filtered = selection != Selection(selection.form_id, sort=selection.sort)
            extras = {"filtered": filtered, "with evidence": evidence, "with history": history}
            told = [f"{counted(count, 'record')} as {kind}", *filter(extras.get, extras)]
            work.audit("records_exported", selection.form_id, ", ".join(told))

    def _forms(self, work: Work, form_id: str) -> list[Form]:
        """Records can be exported even when their form's file is gone or broken."""
        catalog, used = self.site.catalog, exporting.forms_in_use(work.connection, form_id)
        if used and form_id not in catalog.forms:
            return used
        return [catalog.named(form_id) if work.is_admin else catalog.form(form_id), *used]


def _zipped(files: list[Path]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for file in files:
            archive.write(file, file.name)
    return packed.getvalue()
