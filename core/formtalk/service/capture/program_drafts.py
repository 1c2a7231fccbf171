"""Drafts as a program drives them. Where a person would be told why in the chat, a program gets an error."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from formtalk.dialogue.turn import Turn
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.draft import Draft
from formtalk.drafts.outcomes import Call, Trusted
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import DRAFT_TOOLS, GetState, ValidateState
from formtalk.drafts.vetting import RawCall, vet_call
from formtalk.errors import BadInput, FormtalkError, NotSaved, Stale
from formtalk.forms.definition import Form
from formtalk.forms.translations import required_language
from formtalk.languages.catalogue import speaking
from formtalk.service.access import Actor, Work
from formtalk.service.capture import urgent_alerts
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting, DraftUseCases, DraftView, Reader
from formtalk.service.capture.requests import Requests
from formtalk.service.checked_text import checked_text
from formtalk.service.people.token_holders import require_scope, require_visible
from formtalk.store.capture import drafts
from formtalk.store.capture.drafts import StoredDraft
from formtalk.text import sentence


@dataclass(frozen=True)
class Driven:
    view: DraftView
    turn: Turn | None = None
    outputs: dict[str, object] = field(default_factory=dict)
    """By tool, what those that read returned."""

    @classmethod
    def latest(cls, view: DraftView) -> "Driven":
        """With the reply that is last in the transcript."""
        draft, last = view.stored.draft, view.messages[-1]
        return cls(
            view, Turn(draft, draft.question.text if last.is_held and draft.question else last.text, aside=last.aside)
        )


class _Verbatim(Chat):
    """Nobody reviews a direct update, so no model may add to it."""

    def _reader(self, work: Work, form: Form, *draft_ids: str) -> Reader:
        return "model_off"

    def _alert(self, work: Work, stored: StoredDraft, draft: Draft) -> None:
        """An update that is refused leaves no draft to link to."""
        urgent_alerts.alert(work, stored, draft.urgent if draft.stage == "saved" else ())


class Driving(DraftUseCases):
    def view(self, draft_id: str, last_messages: int = 1) -> DraftView:
        """A message that was left with no reply is answered first."""
        drafting = Drafting(self.site, self.actor)
        view = drafting.view(draft_id, last_messages)
        require_visible(self.actor, view.stored.form, self.site.catalog)
        if view.waiting:
            Chat(self.site, self.actor).answer(draft_id)
            return drafting.view(draft_id, last_messages)
        return view

    def start(self, form_id: str, *, consent: bool = False, language: str | None = None) -> Driven:
        drafting = Drafting(self.site, self.actor)
        form = drafting.form(form_id)
        require_visible(self.actor, form, self.site.catalog)
        language = required_language(form, language)
        return Driven.latest(self.view(drafting.start(form_id, consent=consent, language=language)))

    def say(
        self,
        draft_id: str,
        text: str,
        revision: int | None = None,
        on_stored: Callable[[], None] | None = None,
        on_aside: Callable[[str], None] | None = None,
    ) -> Driven:
        """Under the draft's lock, so that each of two messages sent at once gets its own reply."""
        turns: list[Turn] = []
        chat = Requests(self.site, self.actor, on_aside, on_commit=turns.append, stays=True)
        with self.site.turn_locks[draft_id]:
            _require_current(view := self.view(draft_id), revision)
            with speaking(view.stored.language):
                chat.send(text, draft_id, revision)
            if on_stored:
                on_stored()
            chat.answer(draft_id)
            view = self.view(draft_id)
        if not turns:  # another process got to it first
            return Driven.latest(view)
        # The other refusals are of a model's own mistakes, and would hand on what it made up.
        return Driven(view, replace(turns[-1], refusals=tuple(one for one in turns[-1].refusals if one.for_person)))

    def call(self, draft_id: str, calls: Sequence[RawCall], revision: int | None = None) -> Driven:
        """One malformed call refuses them all. The tools that read see the draft as the others leave it."""
        view, turn = self.view(draft_id), None
        tools = [vet_call(call, DRAFT_TOOLS) for call in calls]
        reading = [tool for tool in tools if isinstance(tool, GetState | ValidateState)]
        if changing := [tool for tool in tools if tool not in reading]:
            _require_current(view, revision)
            turn = Chat(self.site, self.actor).edit(draft_id, changing, seen_revision=revision)
            view = self.view(draft_id)
        results = dispatch(view.sheet, reading, Trusted("typed")).results
        return Driven(view, turn, {result.call.name: result.output for result in results})

    def review(self, draft_id: str) -> DraftView:
        """Pass over the optional questions that are left, and have the critique read the draft."""
        view = self.view(draft_id)
        _require_current(view)
        if view.stored.draft.stage == "collecting" and not view.stored.conflicts:
            Chat(self.site, self.actor).act(draft_id, "done")
            view = self.view(draft_id)
        _require_complete(view.sheet)
        return view

    def confirm(self, draft_id: str, revision: int, reason: str | None = None) -> Driven:
        """Save that revision, or raise. Confirming it again changes nothing."""
        view = self.view(draft_id)
        require_scope(self.actor, "confirm")
        actor = self._counted_once()
        if view.stored.draft.stage == "collecting" and view.stored.draft.revision == revision:
            with suppress(Stale):  # it may have been saved this very moment
                Driving(self.site, actor).review(draft_id)
            view = self.view(draft_id)
        if (view.stored.draft.stage, view.stored.draft.revision) != ("saved", revision):
            _require_current(view, revision)
            _require_reason(view, view.stored.reason if reason is None else reason)
        turn = Chat(self.site, actor).confirm(draft_id, revision, reason)
        _require_saved(turn, revision)
        return Driven(self.view(draft_id), turn)

    def cancel(self, draft_id: str) -> Driven:
        self.view(draft_id)
        turn = Chat(self.site, self.actor).cancel(draft_id)
        if turn.draft.stage == "saved":
            raise Stale("This draft is already saved.")
        return Driven(self.view(draft_id), turn)

    def edit_record(self, reference: str) -> str:
        """The id of a new draft of a record: the respondent's own edit if it can be, or else an admin's."""
        return Drafting(self.site, self.actor).edit_record(reference, by_staff=None, afresh=True)

    def update(self, reference: str, version: int, calls: Callable[[Sheet], Sequence[Call]], reason: str = "") -> str:
        """Change a record wholly or not at all, through a draft of its own. Gives that draft's id."""
        require_scope(self.actor, "confirm")
        reason = checked_text(reason, "reason") if reason.strip() else ""
        chat, drafting = _Verbatim(self.site, self._counted_once()), Drafting(self.site, self.actor)
        draft_id = drafting.edit_record(reference, by_staff=None, afresh=True, seen_version=version)
        try:
            turn = chat.edit(draft_id, calls(self.view(draft_id).sheet))
            if problems := [(one.path, text) for one in turn.refusals for text in one.error.problems]:
                raise NotSaved(problems)
            view = self.view(draft_id)
            _require_complete(view.sheet)
            _require_reason(view, reason)
            _require_saved(chat.confirm(draft_id, turn.draft.revision, reason), turn.draft.revision)
        except FormtalkError:
            with self._writing() as work:
                drafts.discard(work.connection, draft_id)
            raise
        return draft_id

    def _counted_once(self) -> Actor:
        """Count a request of several turns against the user's rate, and give the actor to take those turns as."""
        if not (self.actor.paced and self.actor.sign_in):
            return self.actor
        self.site.message_rate.admit(str(self.actor.sign_in.user_id), self.site.now())
        return replace(self.actor, paced=False)


def _require_current(view: DraftView, revision: int | None = None) -> None:
    draft = view.stored.draft
    if not draft.is_open:
        raise Stale(f"This draft is already {draft.stage}.")
    if revision not in (None, draft.revision):
        raise Stale(f"The draft is at revision {draft.revision}, not {revision}. Read it again.")


def _require_complete(sheet: Sheet) -> None:
    missing = [(slot.path, f"“{slot.label}” needs an answer.") for slot in sheet.missing]
    failed = [(next(iter(check.paths), None), sentence(check.message)) for check in sheet.failed_checks]
    if missing or failed:
        raise NotSaved([*missing, *failed])


def _require_reason(view: DraftView, reason: str) -> None:
    if view.stored.by_staff and view.edits and not reason.strip():
        raise BadInput("An admin's change to a record needs a reason.")


def _require_saved(turn: Turn, revision: int) -> None:
    if (turn.draft.stage, turn.draft.revision) != ("saved", revision):
        changed = turn.draft.revision != revision
        raise Stale("Not saved: the draft or its record has changed since. Read it again." if changed else turn.reply)
