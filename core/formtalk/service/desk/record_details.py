"""Everything about one record, for its page at the desk."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from formtalk.dialogue.turn import ReadBy
from formtalk.drafts.carrying import in_names_of
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.context import Context
from formtalk.forms.translations import languages
from formtalk.languages.naming import code_of, language_named
from formtalk.service.capture.duplicates import likely_duplicates
from formtalk.service.capture.own_records import Listed, RecordListing
from formtalk.service.following.staff_sheets import staff_sheet
from formtalk.store.building import form_versions
from formtalk.store.capture import drafts, messages
from formtalk.store.capture.messages import StoredMessage
from formtalk.store.desk import comments, records
from formtalk.store.desk.comments import Comment
from formtalk.store.desk.records import Record, Version
from formtalk.store.people import users

Handling = ReadBy | Literal["without_model", "with_model", "model_failed"]


@dataclass(frozen=True)
class VersionView:
    version: Version
    context: Context
    transcript: list[StoredMessage]
    read_by: Mapping[int, ReadBy]

    @cached_property
    def handling(self) -> dict[int, Handling]:
        """By id, who read each of the person's messages.

        Of a tap, or a message whose reader was not stored, only what its reply asked of a model is known.
        Replies come in the order of the messages.
        """
        found: dict[int, Handling] = {}
        unanswered: deque[int] = deque()
        for one in self.transcript:
            if one.role == "person":
                unanswered.append(one.id)
            elif unanswered:
                said, usage = unanswered.popleft(), one.usage
                known: Handling = "model_failed" if usage.failure else "with_model" if usage.calls else "without_model"
                found[said] = self.read_by.get(said, known)
        return found

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(self.version.form, self.version.answers, self.context)


@dataclass(frozen=True)
class Difference:
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Dossier:
    record: Record
    owner: str | None
    history: list[VersionView]
    """Oldest first."""
    comments: list[Comment]
    duplicates: list[Listed]
    staff: Sheet | None = None
    """The record under today's form, if that has staff fields."""

    @property
    def current(self) -> VersionView:
        return self.history[-1]

    @property
    def language(self) -> str:
        """The one that it was answered in, by its English name. Nothing if that is the form's own and only one."""
        form, code = self.current.version.form, self.current.version.answers.language
        if code is None or [code_of(name) or name for name in languages(form)] == [code]:
            return ""
        return (code_of(code) and language_named(code).locale.english_name) or code

    @property
    def open_queries(self) -> list[Comment]:
        return [one for one in self.comments if one.kind == "query" and one.resolved_at is None]

    def differences(self, number: int) -> list[Difference]:
        """What a version changed in the one before it. Each side reads as it did under its own form."""
        before, after = self.history[number - 2].sheet, self.history[number - 1].sheet
        before, found = Sheet(*in_names_of(after.form, before.form, before.answers), before.context), []
        for path, row in (after.rows | before.rows | after.rows).items():
            old, new = before.rows.get(path), after.rows.get(path)
            if _held(old) != _held(new):
                found.append(Difference(row.label, before.shown(old) if old else "", after.shown(new) if new else ""))
        return found

    def label(self, path: str) -> str:
        """A field's label in the latest version that has it."""
        return next((one.sheet.slots[path].label for one in self.history[::-1] if path in one.sheet.slots), path)


def _held(row: Slot | None) -> object:
    return row and (row.items or (row.entry and (row.entry.value, row.entry.mark)))


class Inspecting(RecordListing):
    def open(self, reference: str, *, again: bool = False) -> Dossier:
        """The audit log notes the view, unless this is `again`: a redraw of a page that is already open."""
        if not again:
            with self._writing() as work:
                record = work.reviewed_record(reference)
                work.audit("record_viewed", record.reference, f"version {record.version}")
        with self._reading() as work:
            connection, record = work.connection, work.reviewed_record(reference)
            transcripts = messages.of_record(connection, record.id)
            read_by = drafts.readers_of_record(connection, record.id)
            history = [
                VersionView(one, self.context_of(one), transcripts.get(one.draft_id or "", []), read_by)
                for one in records.versions(connection, record.id)
            ]
            owner = users.one(connection, id=record.owner_id) if record.owner_id else None
            alike = likely_duplicates(connection, record, history[-1].version.form)
            forms = form_versions.of_form(connection, record.form_id) if alike else {}
            return Dossier(
                record=record,
                owner=owner.username if owner else None,
                history=history,
                comments=comments.of_record(connection, record.id),
                duplicates=[self._listed(work, one, form=forms[one.form_version_id]) for one in alike],
                staff=staff_sheet(self, history[-1].version),
            )
