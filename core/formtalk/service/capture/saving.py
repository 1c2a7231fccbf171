"""A confirmed draft becomes a record, or a new version of one, in the transaction of its last turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from formtalk.dialogue.conflicts import ask_about
from formtalk.dialogue.engine import Engine
from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import differences
from formtalk.drafts.carrying import in_names_of, to_one_version, to_version
from formtalk.drafts.merging import merge
from formtalk.drafts.staff_answers import rejoined, without_staff
from formtalk.errors import InvalidRecord, NotAllowed, NotFound
from formtalk.forms.definition import Form
from formtalk.forms.python.class_lookup import class_of
from formtalk.languages.catalogue import _
from formtalk.languages.naming import code_of
from formtalk.service.access import Work
from formtalk.service.capture.editing import late_requests, require_editor
from formtalk.service.catalog import Catalog
from formtalk.service.desk.activity import add_query_or_reply, set_status
from formtalk.service.following import handing
from formtalk.store.capture import drafts, keys
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.desk import comments, records
from formtalk.store.desk.records import Record, Version

RECEIPT_DAYS = 30

Step = tuple[StoredDraft, Turn]


@dataclass(frozen=True)
class Saving:
    work: Work
    engine: Engine
    catalog: Catalog
    stored: StoredDraft
    """As it was before the turn that confirmed it."""
    turn: Turn

    def run(self) -> Step:
        """The draft and the turn as they really end: an edit may be held back."""
        if self.stored.record_id is None:
            (first, values), today = self._version(None), self._newest_form()
            (record,) = records.create(self.work.connection, [(first, values)], self.stored.user_id, today)
            handing.by_rule(self.work, record, first, today)
            return self._saved(record, _("Saved. Your reference is {reference}.", reference=record.reference))
        try:
            found = records.get(self.work.connection, self.stored.record_id, lock=True)
            record = require_editor(self.work, found, self.catalog, by_staff=self.stored.by_staff)
        except (NotAllowed, NotFound) as refusal:
            return self._held(_("Not saved. {reason}", reason=refusal))
        if not self.stored.by_staff and (asking := late_requests(self.work, record, self.stored, self.engine)):
            return self.stored, asking
        current = records.version(self.work.connection, record.id, record.version)
        if record.version == self.stored.base_version:
            return self._update(record, current)
        base = records.version(self.work.connection, record.id, self.stored.base_version or 1)
        return (
            self._update(record, current)
            if self._only_staff_filled(base, current)
            else self._rebase(record, base, current)
        )

    def _only_staff_filled(self, base: Version, current: Version) -> bool:
        """What was saved meanwhile is then nothing that the draft holds, or that its person may be told."""
        if not current.form.staff_fields or current.form not in (base.form, self.stored.whole_form):
            return False
        _form, before = in_names_of(current.form, base.form, base.for_respondent.answers)
        return not differences(before, current.for_respondent.answers)

    def _update(self, record: Record, current: Version) -> Step:
        _form, saved = in_names_of(self.stored.form, current.form, current.for_respondent.answers)
        saved = without_staff(self.stored.whole_form, saved)
        connection, changed = self.work.connection, bool(differences(saved, self.turn.draft.answers))
        if changed and self.stored.by_staff and not self.stored.reason:
            return self._held(_("Not saved yet: give a reason for the change in the box beside Save."))
        if changed:
            records.add_version(connection, record, *self._version(current), self._newest_form())
            self.work.audit("record_edited", record.reference, f"version {record.version + 1}")
        same = (
            _("Your reply is sent.") if self.turn.draft.replies else _("Nothing changed, so there is no new version.")
        )
        reply = _("Saved as version {version}.", version=record.version + 1) if changed else same
        for one in self.turn.draft.replies:
            add_query_or_reply(self.work, record, "reply", self.stored.form, one.path, one.text)
        if not self.stored.by_staff and record.status != "submitted" and (changed or record.status == "needs_changes"):
            comments.resolve_queries(connection, record.id, self.work.now)
            set_status(self.work, replace(record, version=record.version + changed), "submitted")
            reply += " " + _("It has gone back to the reviewers.")
        return self._saved(record, reply)

    def _rebase(self, record: Record, base: Version, current: Version) -> Step:
        """What was confirmed is no longer what would be saved, so the merged draft is confirmed afresh."""
        author = current.author if self.stored.by_staff else _("a reviewer")
        edited = (self.stored.form, self.turn.draft.answers)
        sides = [(base.form, base.answers), edited, (current.form, current.answers)]
        form, moved = to_one_version(sides, self._newest_form(), self.engine.context)
        before, mine, theirs = (without_staff(form, one) for one in moved)
        answers, conflicts = merge(before, mine, theirs, author)
        draft = self.stored.draft.but(answers=answers, revision=self.stored.draft.revision + 1, steps=())
        stored = drafts.move_to_version(self.work.connection, self.stored, form, self.work.now)
        stored = replace(stored, base_version=record.version, conflicts=tuple(conflicts))
        engine = replace(self.engine, form=stored.form)
        note = _(
            "Not saved yet: {author} saved version {version} while you were editing. I've merged it with yours.",
            author=author,
            version=record.version,
        )
        if not conflicts:
            return stored, engine.resume(draft, note)
        question = ask_about(conflicts[0], engine.sheet(draft))
        return stored, Turn(draft.but(stage="collecting", question=question), f"{note}\n\n{question.text}")

    def _newest_form(self) -> Form:
        return self.catalog.forms.get(self.stored.form.id, self.stored.whole_form)

    def _version(self, current: Version | None) -> tuple[Version, dict[str, object]]:
        draft, form = self.turn.draft, self.stored.whole_form
        answers, values = draft.answers, self.engine.sheet(draft).validated()
        if form.staff_fields or (current and current.form.staff_fields):
            whole = rejoined(form, answers, (current.form, current.answers) if current else None, self.engine.context)
            form, answers, values = whole.form, whole.answers, whole.values | values
        language = code_of(self.stored.language) or self.stored.language
        version = Version(
            form=form,
            answers=answers.but(language=current.answers.language if current and self.stored.by_staff else language),
            author=self.work.name,
            created_at=self.work.now,
            number=current.number + 1 if current else 1,
            reason=self.stored.reason,
            critique=draft.critique,
            timezone=self.work.actor.timezone,
            consented_at=self.stored.consented_at,
            draft_id=self.stored.id,
        )
        return version, values

    def _saved(self, record: Record, reply: str) -> Step:
        if self.stored.user_id is None and self.stored.base_version is None:
            key, until = (
                self.work.actor.key_for("receipt", self.stored.id),
                self.work.now + timedelta(days=RECEIPT_DAYS),
            )
            keys.grant_record(self.work.connection, key, record.id, until)
        return replace(self.stored, record_id=record.id), replace(self.turn, reply=reply)

    def _held(self, reply: str) -> Step:
        return self.stored, replace(self.turn, draft=self.stored.draft, reply=reply)


def or_under_newer_class(stored: StoredDraft, engine: Engine, take_turn: Callable[[], Turn]) -> Step:
    """The turn, unless a Python form's class has changed and refuses the draft: then the draft moves on to it."""
    try:
        return stored, take_turn()
    except InvalidRecord:
        python = class_of(stored.form)
        newer = python.form if python else stored.whole_form
        carried = to_version(stored.form, stored.draft.answers, newer, engine.context)
        if carried.form == stored.whole_form:
            raise
    moved = replace(stored, whole_form=carried.form)
    answers = without_staff(carried.form, carried.answers)
    draft = stored.draft.but(answers=answers, revision=stored.draft.revision + 1, steps=())
    note = _("Not saved yet: the form has changed since you began. Every answer is kept.")
    return moved, replace(engine, form=moved.form).resume(draft, note)
