"""What the link in an urgent alert opens. It is the only way in which a reviewer sees a draft that is not saved."""

from dataclasses import dataclass

from formtalk.dialogue.urgent import notices
from formtalk.drafts.sheet import Sheet
from formtalk.errors import NotFound
from formtalk.service.access import UseCases
from formtalk.store.capture import drafts, messages
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.capture.messages import StoredMessage
from formtalk.store.desk import records
from formtalk.store.people import users
from formtalk.text import storable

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
                work.audit(
                    "urgent_draft_viewed", record.reference if record else f"draft {stored.id[:8]}", stored.form.id
                )
        sheet = Sheet(stored.form, draft.answers, self.context_for(stored.form))
        shown, reference = [one.say for one in raised], record.reference if record else None
        return UrgentDraft(stored, sheet, said, shown, user.username if user else None, reference)


def _no_such_draft() -> NotFound:
    return NotFound("That draft has expired or been erased, or it isn't yours to see.")
