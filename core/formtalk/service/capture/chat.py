"""Turns. A message is stored first; its reply is worked out with no transaction open, and stored if it still stands."""

import logging
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from formtalk.dialogue import conflicts, switching
from formtalk.dialogue.actions import Action, Cancel, Confirm, Enter, Finish, Pick
from formtalk.dialogue.engine import NO_REVISION, Engine
from formtalk.dialogue.turn import Turn, Usage
from formtalk.dialogue.urgent import notices
from formtalk.drafts.answers import field_at
from formtalk.drafts.draft import Draft, Message
from formtalk.drafts.outcomes import Call
from formtalk.errors import InvalidRecord, Stale, StoreUnavailable
from formtalk.forms.definition import Form, Values
from formtalk.forms.field_types.attachments import attachment_token, attachments_in
from formtalk.forms.translations import language_for, no_such_language, required_language, translation_for
from formtalk.languages.catalogue import N_, _, speaking
from formtalk.languages.naming import code_of
from formtalk.model.reader.lookups import Lookup
from formtalk.reading.deciding.picking import pick_option
from formtalk.service.access import Work
from formtalk.service.capture import urgent_alerts
from formtalk.service.capture.drafting import WITH_MODEL, DraftUseCases
from formtalk.service.capture.engines import engine_for
from formtalk.service.capture.saving import Saving, Step, or_under_newer_class
from formtalk.service.checked_text import checked_text
from formtalk.service.desk.meaning_search import allows_models, ranker_for
from formtalk.service.people.token_holders import as_entered_by, has_scope, require_scope
from formtalk.store.building import form_versions
from formtalk.store.capture import drafts, files, keys, messages, model_days
from formtalk.store.capture.drafts import FieldEvent, StoredDraft
from formtalk.store.capture.messages import StoredMessage
from formtalk.store.desk import records
from formtalk.text import storable

_RECENT_RECORDS = 50
_FAILED = N_(
    "Sorry, something went wrong while I was reading that. Your draft is as it was; please put it another way."
)
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chat(DraftUseCases):
    on_aside: Callable[[str], None] | None = None
    max_rounds: int | None = None
    tools: Sequence[Lookup] | None = None
    """In place of those that the form's class has."""
    on_commit: Callable[[Turn], None] | None = None
    """Hears of each turn that this object has stored, once its transaction is over."""
    patient: bool = False
    """Wait for the sentence model to load, so that the same messages get the same replies in every run."""

    def post(self, draft_id: str, text: str, seen_revision: int | None = None, usage: Usage | None = None) -> None:
        """Store a message. From here on it cannot be lost: `answer` replies, now or after a restart.

        `usage` is what it cost to write it down from a recording.
        """
        require_scope(self.actor, "fill")
        text = checked_text(text, "message")
        with self._writing() as work:
            stored, _key = self._draft(work, draft_id, lock=True)
            if not stored.draft.is_open:
                raise already_closed(stored.draft)
            urgent = notices.new_to(stored.draft, notices.in_message(text.removeprefix(messages.HEARD), stored.form))
            self._admit(work, stored, paced=not urgent)
            urgent_alerts.alert(work, stored, urgent)  # now, since the reply may have to wait its turn
            seen = stored.draft.revision if seen_revision is None else seen_revision
            seen = seen if has_scope(self.actor, "confirm") else NO_REVISION
            message = StoredMessage("person", text, work.now, usage=usage or Usage(), waiting=True, seen_revision=seen)
            if usage:
                model_days.count(work.connection, work.now.date(), usage, by_guest=work.is_guest)
            messages.add(work.connection, stored, message)

    def answer(self, draft_id: str) -> list[Turn]:
        """Reply to every message that is waiting, in order."""
        turns: list[Turn] = []
        with self.site.turn_locks[draft_id]:
            while not turns or turns[-1].draft.is_open:
                with self._glancing() as work:  # a draft that has moved on is noticed when the turn is stored
                    if turns and not messages.next_waiting(work.connection, draft_id):
                        break
                    stored, _key = self._draft(work, draft_id)
                    message = messages.next_waiting(work.connection, draft_id)
                    if message is None or not stored.draft.is_open:
                        break
                    with_model = self._has_model(work, stored)
                heard = notices.in_message(message.message.text, stored.form, stored.draft.language)
                engine = self._engine(stored, with_model, reads=not heard)
                with speaking(stored.language):
                    after, reply = self._reply(stored, engine, message)  # which may have failed, or be of a conflict
                    turn = self._commit(stored, engine, (after, notices.telling(reply, heard)), answering=message)
                turns += [turn] if turn else []
        return turns

    def say(self, draft_id: str, text: str) -> Turn | None:
        """The reply, unless another process got to the message first."""
        self.post(draft_id, text)
        return next(reversed(self.answer(draft_id)), None)

    def edit(
        self,
        draft_id: str,
        calls: Sequence[Call],
        said: str = "",
        seen_revision: int | None = None,
        seen_sequence: int | None = None,
    ) -> Turn:
        """Apply values entered by hand. `said` stands for them in the transcript: the label of a tapped choice."""

        def enter(engine: Engine, draft: Draft) -> Turn:
            if seen_revision not in (None, draft.revision):
                raise Stale(f"The draft is at revision {draft.revision}, not {seen_revision}. Read it again.")
            return engine.edit(draft, as_entered_by(self.actor, calls, engine.sheet(draft)))

        return self._by_hand(draft_id, enter, said, seen_sequence)

    def act(self, draft_id: str, action: Action, said: str = "", seen_sequence: int | None = None) -> Turn:
        """With `seen_sequence`, a click on a screen that is out of date does nothing: a double Skip skips once."""
        match action:
            case Enter():
                return self.edit(draft_id, action.calls, said, seen_sequence=seen_sequence)
            case Confirm():
                return self.confirm(draft_id, action.revision)
            case Cancel():
                return self.cancel(draft_id)
            case Finish():
                require_scope(self.actor, "confirm")
        picked = action.place if isinstance(action, Pick) else None
        return self._by_hand(draft_id, lambda engine, draft: engine.act(draft, action), said, seen_sequence, picked)

    def choose_language(self, draft_id: str, language: str) -> Turn:
        """Go on in one of the form's languages, or in a shipped one by its code, and ask the open question again."""
        with self._reading() as work:
            form = self._draft(work, draft_id)[0].form
        chosen = language_for(form, language)
        if chosen is None or not (translation_for(form, language) or language == code_of(language)):
            raise no_such_language(form)
        return self._by_hand(draft_id, lambda engine, draft: switching.switch(engine, draft, chosen))

    def continue_in(self, draft_id: str, language: str | None) -> None:
        """For a caller who names a language and takes up a draft, which may have been begun in another."""
        if language is not None:
            with self._glancing() as work:
                stored = self._draft(work, draft_id)[0]
            wanted = required_language(stored.form, language)
            if wanted and stored.draft.is_open and wanted != stored.language:
                self.choose_language(draft_id, wanted)

    def confirm(self, draft_id: str, revision: int, reason: str | None = None) -> Turn:
        """Save that revision. Confirming again changes nothing."""
        require_scope(self.actor, "confirm")
        if reason is not None:
            self.give_reason(draft_id, reason)
        return self._by_hand(draft_id, lambda engine, draft: engine.act(draft, Confirm(revision)))

    def cancel(self, draft_id: str) -> Turn:
        """For a door that has already asked "are you sure?". It waits for no turn, and overtakes one under way."""
        with self._writing() as work:
            stored, _key = self._draft(work, draft_id, lock=True)
            turn = engine_for(stored.form, self.context_for(stored.form)).act(stored.draft, Cancel())
            if not stored.draft.is_open:
                return turn
            self._store(work, stored, turn)
        return self._committed(turn)

    def give_reason(self, draft_id: str, reason: str) -> None:
        reason = checked_text(reason, "reason") if reason.strip() else ""
        with self._writing() as work:
            stored, _key = self._draft(work, draft_id, lock=True)
            if stored.draft.is_open and stored.reason != reason:
                drafts.write(work.connection, replace(stored, reason=reason), work.now)

    def _by_hand(
        self,
        draft_id: str,
        step: Callable[[Engine, Draft], Turn],
        said: str = "",
        seen_sequence: int | None = None,
        picked: int | None = None,
    ) -> Turn:
        with self.site.turn_locks[draft_id]:
            self.answer(draft_id)
            while True:
                with self._reading() as work:
                    stored, _key = self._draft(work, draft_id)
                    with_model = self._has_model(work, stored)
                    self._admit(work, stored)
                engine = self._engine(stored, with_model)
                with speaking(stored.language):
                    if stored.draft.is_open and seen_sequence not in (None, stored.sequence):
                        raise Stale(_("The chat has moved on."))
                    if not (stored.draft.is_open and stored.conflicts):
                        after, turn = or_under_newer_class(stored, engine, partial(step, engine, stored.draft))
                    elif picked is None:
                        raise Stale(_("Answer the question in the chat first."))
                    else:
                        after, turn = _settle_conflict(stored, engine, picked)
                    if not stored.draft.is_open:
                        return turn
                    if landed := self._commit(stored, engine, (after, turn), said=said):
                        return landed

    def _reply(self, stored: StoredDraft, engine: Engine, message: StoredMessage) -> Step:
        try:
            if stored.conflicts:
                return _settle_conflict(stored, engine, pick_option(message.text, conflicts.options()))
            say = partial(engine.say, stored.draft, message.message, message.seen_revision)
            return or_under_newer_class(stored, engine, say)
        except StoreUnavailable:
            raise
        except InvalidRecord as error:
            return stored, Turn(stored.draft, _("Not saved. {reason}", reason=error))
        except Exception as error:
            # Left waiting, the message would block its draft for ever. An error's text may quote an answer.
            _log.error(
                "A turn failed with %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
            )
            return stored, Turn(stored.draft, _(_FAILED))

    def _commit(
        self, before: StoredDraft, engine: Engine, step: Step, answering: StoredMessage | None = None, said: str = ""
    ) -> Turn | None:
        """None if the draft moved on meanwhile, so that the turn has to be worked out again."""
        stored, turn = step
        with self._writing() as work:
            if turn.usage.calls or turn.usage.failure:
                model_days.count(work.connection, work.now.date(), turn.usage, by_guest=work.is_guest)
            if self._draft(work, before.id, lock=True)[0].sequence != before.sequence:
                return None
            if stored.form is not before.form:
                drafts.move_to_version(work.connection, stored, stored.form, work.now)
            if answering:
                messages.mark_answered(work.connection, answering.id)
                stored = replace(stored, read_by={**stored.read_by, answering.id: turn.usage.read_by})
            if said:
                messages.add(work.connection, stored, StoredMessage("person", storable(said), work.now))
            if turn.draft.stage == "saved":
                stored, turn = self._save(work, engine, stored, turn)
            self._store(work, stored, turn)
        return self._committed(turn)

    def _committed(self, turn: Turn) -> Turn:
        if self.on_commit:
            self.on_commit(turn)
        return turn

    def _save(self, work: Work, engine: Engine, stored: StoredDraft, turn: Turn) -> Step:
        if messages.next_waiting(work.connection, stored.id):
            return stored, Turn(stored.draft, _("Not saved yet: you wrote again, so I'll read that first."))
        return Saving(work, engine_for(engine.form, engine.context), self.site.catalog, stored, turn).run()

    def _store(self, work: Work, stored: StoredDraft, turn: Turn) -> None:
        drafts.write(work.connection, replace(stored, draft=turn.draft), work.now)
        reply = StoredMessage("assistant", storable(turn.reply), work.now, storable(turn.aside), turn.usage)
        if turn.reply or turn.aside:
            messages.add(work.connection, stored, reply)
        drafts.note_events(work.connection, stored.id, _field_events(stored.draft, turn))
        self._alert(work, stored, turn.draft)
        if turn.draft.stage == "saved":
            urgent_alerts.hang_from_record(work, stored, turn.draft.urgent)
            keys.revoke_draft(work.connection, stored.id)
        if stored.draft.documents and not turn.draft.documents:
            offered = {attachment_token(one.file) for one in stored.draft.documents}
            taken = (attachments_in(one.value) for one in turn.draft.answers.entries.values())
            files.remove(
                work.connection, stored.id, offered - {attachment_token(one) for some in taken for one in some}
            )
        if not turn.draft.is_open:
            files.keep_only(work.connection, stored.id, _saved_files(stored.form, turn.draft))

    def _alert(self, work: Work, stored: StoredDraft, draft: Draft) -> None:
        urgent_alerts.alert(work, stored, notices.new_to(stored.draft, draft.urgent))

    def _has_model(self, work: Work, stored: StoredDraft) -> bool:
        return self._reader(work, stored.form, stored.id) in WITH_MODEL

    def _engine(self, stored: StoredDraft, with_model: bool, reads: bool = False) -> Engine:
        def transcript(most: int) -> list[Message]:
            with self.site.database.glancing() as connection:
                return [one.message for one in messages.latest(connection, stored.id, most + 1) if not one.waiting][
                    -most:
                ]

        def own_records() -> list[tuple[str, Values]]:
            if stored.user_id is None or stored.by_staff:
                return []
            with self.site.database.glancing() as connection:
                own = records.newest(connection, _RECENT_RECORDS, owner_id=stored.user_id, form_id=stored.form.id)
                own = [record for record in own if record.id != stored.record_id]
                forms = {one: form_versions.get(connection, one) for one in {r.form_version_id for r in own}}
            return [(r.reference, r.for_respondent(forms[r.form_version_id]).values) for r in own]

        return engine_for(
            stored.form,
            self.context_for(stored.form),
            transcript=transcript,
            own_records=own_records,
            assistant=self.site.assistant if with_model else None,
            loader=self.site.sentences if reads and allows_models(self.site, stored.form) else None,
            patient=self.patient,
            ranker=ranker_for(self.site, stored.shown_form),
            max_rounds=self.max_rounds,
            on_aside=self.on_aside,
            tools=self.tools,
        )

    def _admit(self, work: Work, stored: StoredDraft, paced: bool = True) -> None:
        if stored.draft.is_open and not (stored.record_id or stored.sequence):
            catalog = self.site.catalog
            if stored.form.id in catalog.closed and self._is_untouched(work, stored):
                catalog.require_open(stored.form.id)
        if paced and self.actor.paced:
            self.site.message_rate.admit(str(stored.user_id or stored.conversation_id), work.now)


def already_closed(draft: Draft) -> Stale:
    return Stale(_("This form is already saved.") if draft.stage == "saved" else _("This form is already cancelled."))


def _settle_conflict(stored: StoredDraft, engine: Engine, picked: int | None) -> Step:
    draft, (conflict, *rest) = stored.draft, stored.conflicts
    if picked is None:
        return stored, Turn(draft, conflicts.ask_about(conflict, engine.sheet(draft)).text)
    mine = picked == conflicts.KEEP_MINE
    draft = draft.changed(conflict.taking_mine(draft.answers)) if mine else draft
    note, stored = _("Kept yours.") if mine else _("Kept theirs."), replace(stored, conflicts=tuple(rest))
    if not rest:
        return stored, engine.resume(draft, note)
    question = conflicts.ask_about(rest[0], engine.sheet(draft))
    return stored, Turn(draft.but(question=question), f"{note}\n\n{question.text}")


def _saved_files(form: Form, draft: Draft) -> list[str]:
    """A file that was replaced, cleared or cancelled is not kept."""
    entries = draft.answers.entries.items() if draft.stage == "saved" else ()
    values = (one.value for path, one in entries if (field := field_at(form, path)) and field.is_file)
    return [attachment_token(one) for value in values for one in attachments_in(value)]


def _field_events(before: Draft, turn: Turn) -> list[FieldEvent]:
    changed = [c for c in turn.changes if c.before and c.after and c.before.evidence.source != "default"]
    corrected = [c.path for c in changed if not (c.after and len(attachments_in(c.after.value)) > 1)]
    refused = {refusal.path for refusal in turn.refusals if refusal.path and refusal.for_person}
    question = turn.draft.question
    if question and question.paths and question.tries > (before.question.tries if before.question else 0):
        refused.add(question.paths[0])
    return [*((path, "corrected") for path in corrected), *((path, "refused") for path in sorted(refused))]
