"""Speaking a message. The recording is written down and forgotten; its words are then a message like any other."""

from dataclasses import replace

from formtalk import limits
from formtalk.dialogue.turn import Turn, Usage
from formtalk.errors import BadInput, LimitReached, ModelFailed
from formtalk.exchange import recordings
from formtalk.languages.catalogue import _, speaking
from formtalk.languages.naming import code_of
from formtalk.service.capture.allowances import has_model_calls
from formtalk.service.capture.chat import Chat, already_closed
from formtalk.service.capture.drafting import DraftUseCases
from formtalk.service.desk.meaning_search import allows_models
from formtalk.service.people.token_holders import require_scope
from formtalk.service.site import Site
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.capture.messages import HEARD


def takes_recordings(site: Site, stored: StoredDraft) -> bool:
    return site.settings.has_transcription and allows_models(site, stored.form)


class Recordings(DraftUseCases):
    def hear(self, draft_id: str, content: bytes, seen_revision: int | None = None) -> Turn | None:
        """None once the words are stored, for `Chat.answer` to reply to. Otherwise the turn that says why not."""
        require_scope(self.actor, "fill")
        chat = Chat(self.site, self.actor)
        with self._reading() as work:
            stored = self._draft(work, draft_id)[0]
            may_call = has_model_calls(work, self.site.settings, [draft_id])
        with speaking(stored.language):
            if not stored.draft.is_open:
                raise already_closed(stored.draft)
            if not takes_recordings(self.site, stored):
                raise BadInput(_("This form takes no recordings. Please type your answer."))
            if not may_call:
                raise LimitReached(_("Today's allowance for recordings is used up. Please type your answer."))
            recordings.check(content)
            usage, language = Usage(calls=1), (code_of(stored.language) or "").partition("-")[0]
            try:
                words, trouble = (
                    self.site.transcriber.transcribe(content, language if len(language) == 2 else None),
                    recordings.nothing_heard(),
                )
            except ModelFailed as failure:
                usage = usage.but(failure=str(failure))
                words, trouble = "", _("I couldn't write that recording down. Try again, or type your answer.")
        if not any(map(str.isalnum, words)):
            return chat._by_hand(draft_id, lambda engine, draft: replace(engine.remark(draft, trouble), usage=usage))
        seen = stored.draft.revision if seen_revision is None else seen_revision
        chat.post(draft_id, (HEARD + words)[: limits.MESSAGE_CHARACTERS], seen, usage)
        return None
