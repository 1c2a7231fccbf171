"""Urgent drafts, listed at the desk and linked from alerts. This is the only way that a reviewer sees a draft."""

from dataclasses import dataclass

from formtalk.dialogue.urgent import notices
from formtalk.drafts.sheet import Sheet
from formtalk.errors import NotFound
from formtalk.service.access import UseCases
from formtalk.service.form_titles import titles_of_forms
from formtalk.store.capture import drafts, messages
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.capture.messages import StoredMessage
from formtalk.store.desk import records, urgent_drafts
from formtalk.store.desk.urgent_drafts import Raised
from formtalk.store.people import users
from formtalk.text import storable

MOST_LISTED = 100
_MOST_MESSAGES = 500


@dataclass(frozen=True)
class UrgentDraft:
    stored: StoredDraft
    sheet: Sheet
    messages: list[StoredMessage]
    shown: list[str]
    """What the person was told."""
    username: str | None
    reference: str | None


class UrgentDrafts(UseCases):
    def latest(self) -> list[tuple[Raised, str]]:
        """Of the forms that the actor reviews, each with its form's title. Nothing that was said is in it."""
        with self._glancing() as work:
            work.require_staff()
            titles = titles_of_forms(work, self.site.catalog)
            found = urgent_drafts.listed(work.connection, list(filter(work.may_review, titles)), MOST_LISTED)
            return [(one, titles[one.form_id]) for one in found]

    def open(self, draft_id: str, *, again: bool = False) -> UrgentDraft:
        """Open, cancelled or saved, for as long as the draft is kept. `again` is a redraw, which is not audited."""
        with self._reading() if again else self._writing() as work:
            if not self.actor.operator:
                work.require_user()
            stored = drafts.get(work.connection, storable(draft_id))
            if stored is None or not work.may_review(stored.form.id):
                raise _no_such_draft()
            said, draft = messages.latest(work.connection, stored.id, _MOST_MESSAGES), stored.draft
            coming = (n for one in said if one.waiting for n in notices.in_message(one.message.text, stored.form))
            raised = [*draft.urgent, *notices.new_to(draft, coming)]
            if not any(one.to for one in raised):
                raise _no_such_draft()
            record = records.get(work.connection, stored.record_id) if stored.record_id else None
            user = users.one(work.connection, id=stored.user_id) if stored.user_id else None
            if not again:
                urgent_drafts.note_read(work.connection, stored.id, work.name)
                work.audit(
                    "urgent_draft_viewed", record.reference if record else f"draft {stored.id[:8]}", stored.form.id
                )
        sheet = Sheet(stored.form, draft.answers, self.context_for(stored.form))
        shown, reference = [one.say for one in raised], record.reference if record else None
        return UrgentDraft(stored, sheet, said, shown, user.username if user else None, reference)


def _no_such_draft() -> NotFound:
    return NotFound("That draft has expired or been erased, or it isn't yours to see.")
