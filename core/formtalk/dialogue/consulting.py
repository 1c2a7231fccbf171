"""When a model is asked about a message, and what its answer comes to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from formtalk.dialogue.knowledge import Ranker, passages_of
from formtalk.drafts.answers import field_at
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.draft import Message
from formtalk.drafts.outcomes import Outcome, Trusted
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import AttachFile
from formtalk.forms.labels import field_in_words
from formtalk.languages.catalogue import _
from formtalk.model.assistant import Consultation
from formtalk.model.reader.final_reading import read_with_model
from formtalk.model.reader.lookups import Lookup
from formtalk.model.reader.model_reader import HISTORY_MESSAGES, ModelReader
from formtalk.model.side_questions import answer_aside
from formtalk.reading.reading import Reading, Situation
from formtalk.text import listing

_MOST_PASSAGES = 3
_SHORT_KNOWLEDGE = 6_000


@dataclass(frozen=True)
class Understanding:
    reading: Reading
    outcome: Outcome
    aside: str = ""
    note: str = ""
    """Code's own line on where the draft stands."""


@dataclass(frozen=True)
class Interpreter:
    """What one turn can draw on besides the built-in reader."""

    consultation: Consultation | None
    transcript: Callable[[int], Sequence[Message]]
    on_aside: Callable[[str], None] | None
    tools: Sequence[Lookup]
    ranker: Ranker

    def understand(self, situation: Situation, message: Message, own: Reading) -> Understanding:
        """`own` is the built-in reader's reading, which stands if it is whole or the model has nothing usable."""
        calls = [own.witnessed(call, message.id) for call in own.calls]
        outcome = dispatch(situation.sheet, calls, Trusted("said"), situation.declined, message.heard)
        understood, results = Understanding(own, outcome), []
        # "Priya" is no email address, but a look-up may turn it into one.
        to_look_up = self.tools and (own.follow_up or outcome.refusals)
        is_offering = outcome.proposed and not any(isinstance(call, AttachFile) for call in own.calls)  # no model signs
        if self.consultation and message.text.strip() and (not own.whole or is_offering or to_look_up):
            reader = ModelReader(situation, message, self.transcript(HISTORY_MESSAGES), own, self.tools)
            if found := read_with_model(self.consultation, reader):
                understood = _from_model(*found, situation, own)
            self.consultation.read = found is not None
            understood = _noting(understood, _("I couldn't look that up just now.") if reader.lookups.failed else "")
            results = reader.lookups.texts
        if understood.reading.act == "side_question":
            return self._answered(understood, situation, message.text, results)
        return understood

    def _answered(
        self, understood: Understanding, situation: Situation, question: str, results: list[str]
    ) -> Understanding:
        sheet, aside = situation.sheet, ""
        passages = passages_of(sheet.form.knowledge)
        best = self.ranker.best(question, passages)[:_MOST_PASSAGES] if passages else ()
        if self.consultation:
            # A model can answer a question that shares no word with its answer, such as one in another language.
            given = best or (passages if len(sheet.form.knowledge) <= _SHORT_KNOWLEDGE else ())
            aside = answer_aside(self.consultation, situation, question, [*given, *results], self.on_aside)
        if not aside and not best:
            return understood
        answered = replace(understood, reading=replace(understood.reading, act="repeat", unused=()), aside=aside)
        after = Sheet(sheet.form, sheet.answers.changed(understood.outcome.changes), sheet.context)
        return _noting(
            answered, _standing(after) if aside else _("From this form's notes:\n{passage}", passage=best[0])
        )


def _from_model(reading: Reading, outcome: Outcome, situation: Situation, own: Reading) -> Understanding:
    """Saving and cancelling cannot be undone, so only a yes that code has read does either."""
    kind = situation.question.kind if situation.question else None
    if kind == "review" and reading.act in ("yes", "done"):
        return Understanding(
            replace(reading, act="repeat"),
            outcome,
            note=_("It isn't saved yet. Only the Save button or the word “save” does that."),
        )
    if kind == "cancel" and reading.act == "yes" and own.act != "yes":
        return Understanding(
            replace(reading, act="repeat"), outcome, note=_("Only the Yes button or the word “yes” cancels it.")
        )
    looked_up = [c.path for c in outcome.changes if c.after and c.after.evidence.source == "looked_up"]
    fields = [field_at(situation.sheet.form, path) for path in looked_up if not path.endswith("]")]
    labels = listing(dict.fromkeys(field_in_words(field.label) for field in fields if field))
    return Understanding(
        reading, outcome, note=_("I looked up {label}, so please check that.", label=labels) if labels else ""
    )


def _noting(understood: Understanding, line: str) -> Understanding:
    return replace(understood, note="\n".join(filter(None, (understood.note, line))))


def _standing(sheet: Sheet) -> str:
    filled, needed = sheet.progress
    so_far = (
        [_("Required answers so far: {filled} of {needed}.", filled=filled, needed=needed)] if filled < needed else []
    )
    return " ".join([_("Nothing is saved until you confirm."), *so_far])
