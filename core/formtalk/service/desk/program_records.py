"""Records for a program: all that its user may see, as their respondent or as their reviewer."""

from dataclasses import dataclass, replace

from formtalk.drafts.sheet import Sheet
from formtalk.forms.definition import Form
from formtalk.service.access import UseCases, Work, no_such_record
from formtalk.service.desk.across_versions import reworded_in
from formtalk.service.people.token_holders import is_assistant, is_withheld
from formtalk.store.building import form_versions
from formtalk.store.desk import record_pages, records
from formtalk.store.desk.record_pages import Place, Reach, Wanted
from formtalk.store.desk.records import Record
from formtalk.text import counted


@dataclass(frozen=True)
class Fetched:
    records: list[tuple[Record, Form]]
    """Each with its form as it was when the record was saved."""
    next: Place | None


class Fetching(UseCases):
    def page(self, wanted: Wanted, after: Place | None = None, most: int = 50) -> Fetched:
        """The audit log notes which of other people's records were handed over."""
        with self._reading() as work:
            if wanted.form_id is not None and wanted.form_id not in form_versions.form_ids(work.connection):
                self.site.catalog.form(wanted.form_id)  # a misspelt id must not look like a form with no records
            among = [wanted.form_id] if wanted.form_id else []
            wanted = replace(wanted, reworded=reworded_in(work, self.site.catalog, wanted.words, among))
            found = record_pages.page(work.connection, wanted, self._reach(work), after, most + 1)
            forms = {one: form_versions.get(work.connection, one) for one in {r.form_version_id for r in found}}
            shown = [
                (one if work.may_review(one.form_id) else one.for_respondent(form), form)
                for one in found[:most]
                for form in [forms[one.form_version_id]]
            ]
            others = [record for record in found[:most] if not work.is_respondent(record)]
        if others:
            with self._writing() as work:
                for form_id in dict.fromkeys(record.form_id for record in others):
                    listed = [record.reference for record in others if record.form_id == form_id]
                    work.audit("records_listed", form_id, f"{counted(len(listed), 'record')}: {', '.join(listed)}")
        last = found[most - 1] if len(found) > most else None
        place = (last.created_at, last.id) if last else None
        return Fetched(shown, place)

    def one(self, reference: str) -> tuple[Record, Sheet]:
        """The audit log notes a reviewer's view, as it does at the desk."""
        with self._reading() as work:
            record = records.by_reference(work.connection, reference)
            own = record is not None and work.is_respondent(record)
            if record is None or record.deleted_at or not (own or work.may_review(record.form_id)):
                raise no_such_record()
            if record.form_id in self._withheld(work):
                raise no_such_record()
            version = records.version(work.connection, record.id, record.version)
            if not work.may_review(record.form_id):
                record, version = record.for_respondent(version.form), version.for_respondent
        if not own:
            with self._writing() as work:
                work.audit("record_viewed", record.reference, f"version {record.version}")
        return record, Sheet(version.form, version.answers, self.context_of(version))

    def _reach(self, work: Work) -> Reach:
        if work.is_admin:
            return Reach(None, (), self._withheld(work))
        user = work.require_user()
        return Reach(user.id, list(filter(work.may_review, user.review_forms)), self._withheld(work))

    def _withheld(self, work: Work) -> list[str]:
        """What was given under a promise that no model sees it stays so, even if the form has since changed."""
        if not is_assistant(self.actor):
            return []
        catalog, connection = self.site.catalog, work.connection
        return [
            form_id
            for form_id in form_versions.form_ids(connection)
            if any(is_withheld(self.actor, one, catalog) for one in form_versions.of_form(connection, form_id).values())
        ]
