"""The engine, with every step watched for what is urgent. A step that raises something waits for no model."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from formtalk.dialogue import offers
from formtalk.dialogue.actions import Action
from formtalk.dialogue.acts import Move
from formtalk.dialogue.consulting import Understanding
from formtalk.dialogue.engine import Engine, in_its_language
from formtalk.dialogue.turn import Turn
from formtalk.dialogue.urgent import notices, withholding
from formtalk.drafts.answers import Change
from formtalk.drafts.dispatch import dispatch, fresh_answers
from formtalk.drafts.draft import Draft, Message, Notice
from formtalk.drafts.known_answers import Known
from formtalk.drafts.outcomes import Call, Trusted, Witnessed
from formtalk.drafts.sheet import Sheet
from formtalk.languages.catalogue import _
from formtalk.languages.urgent_words import plain_words_in
from formtalk.model.assistant import Consultation


class WatchfulEngine(Engine):
    @in_its_language
    def say(self, draft: Draft, message: Message, seen_revision: int | None = None) -> Turn:
        if not draft.is_open:
            return super().say(draft, message, seen_revision)
        unaided = replace(self, assistant=None)
        if heard := notices.in_message(message.text, self.form, draft.language):
            return self._watched(draft, unaided._hear(draft, message, heard), heard)
        if self.assistant and any(one.when for one in self.form.urgent):
            turn = self._watched(draft, Engine.say(unaided, draft, message, seen_revision))
            if turn.draft.urgent != draft.urgent:
                return turn
        return self._watched(draft, Engine.say(self._discreet(draft), draft, message, seen_revision))

    @in_its_language
    def read_again(self, draft: Draft, message: Message) -> Turn:
        return self._watched(draft, Engine.read_again(self._discreet(draft), draft, message))

    @in_its_language
    def edit(self, draft: Draft, calls: Iterable[Call | Witnessed]) -> Turn:
        return self._watched(draft, Engine.edit(self._discreet(draft), draft, calls))

    @in_its_language
    def act(self, draft: Draft, action: Action) -> Turn:
        return self._watched(draft, Engine.act(self._discreet(draft), draft, action))

    @in_its_language
    def _greet(self, draft: Draft, carried: Sequence[Change], known: Known) -> Turn:
        turn = super()._greet(draft, carried, known)
        return self._watched(draft.but(answers=fresh_answers(self.form, self.context)), turn)

    def _critiqued(self, move: Move, consultation: Consultation | None, said: Sequence[Message]) -> Move:
        before = move.draft.but(answers=move.draft.answers.changed([one.reversed() for one in move.changes[::-1]]))
        is_urgent = consultation and notices.new_to(move.draft, self._raised(before, move.draft, move.changes))
        return super()._critiqued(move, None if is_urgent else consultation, said)

    def _hear(self, draft: Draft, message: Message, heard: Sequence[Notice]) -> Turn:
        """The answer to a message with urgent words in it."""
        sheet, offer, text = self.sheet(draft), offers.open_offer(draft), message.text
        draft = draft.but(question=offers.instead(offer, sheet)) if offer else draft
        asked = withholding.asked_slot(sheet, draft.question)
        if withholding.names_a_choice(text, asked, self.form):
            return self._answer(draft, message, None)
        if asked and asked.field.type == "text" and not (notices.new_to(draft, heard) or plain_words_in(text)):
            return self._stay(draft, text, "")  # an author's phrase, said once more, may well be the answer
        reading = withholding.reading_of(text, sheet, draft.question)
        calls = [reading.witnessed(call, message.id) for call in reading.calls]
        outcome = dispatch(sheet, calls, Trusted("said"), draft.declined, message.heard)
        note = "" if reading.calls else _("The form can wait. We can go on whenever you like.")
        return self._respond(draft, sheet, Understanding(reading, outcome, note=note), None, message)

    def _watched(self, before: Draft, turn: Turn, heard: Sequence[Notice] = ()) -> Turn:
        """Starting over makes a new draft, which keeps what was raised."""
        after = turn.draft.but(urgent=(*before.urgent, *notices.new_to(before, turn.draft.urgent)))
        raised = notices.new_to(after, self._raised(before, after, turn.changes))
        return notices.telling(replace(turn, draft=after), [*heard, *raised])

    def _raised(self, before: Draft, after: Draft, changes: Sequence[Change]) -> list[Notice]:
        if after.answers is before.answers:
            return []
        sheet = self.sheet(after)
        has_rules = any(one.when for one in self.form.urgent)
        by_rule = notices.by_rule(Sheet(self.form, before.answers, self.context), sheet) if has_rules else []
        return [*by_rule, *notices.in_entries(changes, sheet, after.language)]

    def _discreet(self, draft: Draft) -> "WatchfulEngine":
        """With a transcript that lacks the urgent messages, so that no model finds an answer in them later."""
        if not (draft.urgent and self.assistant):
            return self

        def transcript(most: int) -> list[Message]:
            earlier = self.transcript(most)
            return [one for one in earlier if one.role != "person" or not notices.in_message(one.text, self.form)]

        return replace(self, transcript=transcript)
