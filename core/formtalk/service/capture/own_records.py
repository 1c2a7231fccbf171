"""A respondent's view of what they saved: under "My records", or at a receipt's private link."""

from dataclasses import dataclass

from formtalk.drafts.sheet import Sheet
from formtalk.errors import NotFound
from formtalk.forms.definition import Form
from formtalk.forms.translations import context_in, in_language
from formtalk.forms.values import headline
from formtalk.languages.catalogue import _
from formtalk.service.access import UseCases, Work, no_such_record
from formtalk.service.capture.editing import why_not_editable
from formtalk.service.desk.across_versions import reworded_in
from formtalk.store.building import form_versions
from formtalk.store.capture import keys
from formtalk.store.desk import comments, records
from formtalk.store.desk.comments import Comment
from formtalk.store.desk.records import Record


@dataclass(frozen=True)
class Listed:
    record: Record
    form_title: str
    headline: str


@dataclass(frozen=True)
class OwnRecord:
    record: Record
    sheet: Sheet
    queries: list[Comment]
    decision: str
    """What the reviewer wrote with the present status. Reviewers' comments to each other are not shown."""
    locked_because: str | None


class RecordListing(UseCases):
    def _listed(self, work: Work, record: Record, language: str | None = None, form: Form | None = None) -> Listed:
        """`form` is the record's own version, if that is at hand."""
        form = in_language(form or form_versions.get(work.connection, record.form_version_id), language)
        return Listed(record.for_respondent(form), form.title, headline(form, record.values, self.context_for(form)))


class OwnRecords(RecordListing):
    def mine(self, words: str = "", most: int = 100, language: str | None = None) -> list[Listed]:
        """Those sent back for changes first, then the newest."""
        with self._reading() as work:
            owner, reworded = work.require_user(), reworded_in(work, self.site.catalog, words, beginnings=True)
            found = records.owned(work.connection, owner.id, most, words, reworded)
            return [self._listed(work, record, language) for record in found]

    def open(self, reference: str, language: str | None = None) -> OwnRecord:
        with self._reading() as work:
            record = records.by_reference(work.connection, reference)
            if record is None or not work.is_respondent(record):
                raise no_such_record()
            version = records.version(work.connection, record.id, record.version).for_respondent
            decisions = [one for one in comments.of_record(work.connection, record.id) if one.kind == "decision"]
            context = context_in(self.context_of(version), version.form, language)
            return OwnRecord(
                record=record.for_respondent(version.form),
                sheet=Sheet(in_language(version.form, language), version.answers, context),
                queries=comments.open_queries(work.connection, record.id),
                decision=decisions[-1].text if decisions and decisions[-1].status == record.status else "",
                locked_because=why_not_editable(work, record, self.site.catalog),
            )

    def reference_behind(self, key: str) -> str:
        with self._reading() as work:
            for record_id in keys.unlocked(work.connection, [key], work.now).records:
                if (record := records.get(work.connection, record_id)) and not record.deleted_at:
                    return record.reference
        raise NotFound(_("That private link has expired, or its record is gone."))
