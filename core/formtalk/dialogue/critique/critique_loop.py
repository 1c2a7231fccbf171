"""The critique loop: compose what is to be composed, let code check the draft, then let a model's critic read it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from formtalk.dialogue.acts import Move
from formtalk.dialogue.critique import points, remarks
from formtalk.drafts.answers import Change, Entry, Evidence, differences
from formtalk.drafts.draft import Critique, Draft, Message, Point
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.context import Context
from formtalk.forms.definition import Form, Values
from formtalk.forms.labels import answer_in_words
from formtalk.languages.catalogue import N_, _
from formtalk.model.assistant import Consultation
from formtalk.model.composer import compose
from formtalk.model.critic import Remark, criticise
from formtalk.model.reader.grounding import Grounding


def unwritten(form: Form, draft: Draft) -> tuple[str, ...]:
    """The `compose` fields that are left to a model: it has not tried yet, and the person has not touched them."""
    names = [field.name for field in form.fields if field.compose]
    touched = {change.path for step in draft.steps for change in step if change.after is None} if names else set()
    taken = {*touched, *(draft.critique.composed if draft.critique else ()), *draft.passed}
    return tuple(name for name in names if name not in taken and name not in draft.answers.entries)


@lru_cache(maxsize=64)
def without_need_of(form: Form, names: tuple[str, ...]) -> Form:
    """The form as far as the person has to fill it."""
    return form.but(fields=tuple(field.but(required=False) if field.name in names else field for field in form.fields))


@dataclass(frozen=True)
class CritiqueLoop:
    form: Form
    context: Context
    transcript: Callable[[], Sequence[Message]]
    """Up to and including the message that is being answered."""
    own_records: Callable[[], Sequence[tuple[str, Values]]]
    consultation: Consultation | None
    max_rounds: int

    def run(self, before: Draft) -> Move:
        """For a draft that arrives at the review, or has changed there."""
        draft = self._composed(before.but(critique=before.critique or Critique()))
        if not self._sheet(draft).complete:
            return Move(draft)
        draft = self._refreshed(draft)
        again = before.stage != "reviewing" or _was_revised(before, draft)
        while again and self.consultation and _critique(draft).rounds < self.max_rounds:
            draft, again = self._round(draft, self.consultation)
        changes = tuple(differences(before.answers, draft.answers))
        return Move(draft, self._in_words(changes, draft), changes=changes)

    @cached_property
    def _messages(self) -> Sequence[Message]:
        return self.transcript()

    @cached_property
    def _records(self) -> Sequence[tuple[str, Values]]:
        return self.own_records()

    def _sheet(self, draft: Draft) -> Sheet:
        return Sheet(self.form, draft.answers, self.context)

    def _refreshed(self, draft: Draft) -> Draft:
        return draft.but(critique=points.refreshed(_critique(draft), self._sheet(draft), self._records))

    def _round(self, draft: Draft, consultation: Consultation) -> tuple[Draft, bool]:
        """One reading by the critic, and whether something was rewritten that it should read again."""
        sheet, critique = self._sheet(draft), _critique(draft)
        if not any(message.role == "person" for message in self._messages) and not _has_criteria(sheet):
            return draft, False
        settled = [point.path for point in points.of_critic(critique) if point.path and point.state != "fixed"]
        if (found := criticise(consultation, sheet, self._messages, settled)) is None:
            return draft, False
        draft = draft.but(critique=critique.but(rounds=critique.rounds + 1))
        composed = {slot.path for slot in sheet.slots.values() if points.is_composed(slot)}
        draft = self._taken(draft, [remark for remark in found if remark.field not in composed])
        revision = draft.revision
        for remark in {one.field: one for one in found if one.field in composed - set(settled)}.values():
            draft = self._rewritten(draft, remark)
        return self._refreshed(self._composed(draft)), draft.revision != revision

    def _taken(self, draft: Draft, found: Sequence[Remark]) -> Draft:
        said = [message for message in reversed(self._messages) if message.role == "person"]
        for point in remarks.points_from(found, draft, Grounding(self._sheet(draft), said)):
            draft = _with_point(draft, point)
            draft = draft.changed(point.fix) if remarks.needs_no_asking(point, draft, self._sheet(draft)) else draft
        return draft

    def _rewritten(self, draft: Draft, remark: Remark) -> Draft:
        """A text that the critic would not get to read again is left to the person to judge."""
        sheet = self._sheet(draft)
        if _critique(draft).rounds < self.max_rounds:
            rewritten = self._written(draft, sheet.slots[remark.field], [remark.reason or remark.kind])
            if rewritten.revision != draft.revision:
                return rewritten
        return _with_point(draft, remarks.on_composed(remark, sheet))

    def _composed(self, draft: Draft) -> Draft:
        """With each composed field written that is empty, or older than the values."""
        if not any(field.compose for field in self.form.fields):
            return draft
        sheet, empty = self._sheet(draft), unwritten(self.form, draft)
        basis = points.facts_basis(sheet)
        for slot in sheet.slots.values():
            if slot.path in empty or (points.is_composed(slot) and _critique(draft).composed.get(slot.path) != basis):
                draft = self._written(draft, slot)
        return draft

    def _written(self, draft: Draft, slot: Slot, faults: Sequence[str] = ()) -> Draft:
        """Not an undo step: "undo" takes back the person's last answer, and the text then follows the values."""
        if self.consultation is None:
            return draft
        sheet, critique = self._sheet(draft), _critique(draft)
        text = compose(self.consultation, sheet, slot, self._messages, faults)
        basis = points.facts_basis(sheet) if text else critique.composed.get(slot.path, "")
        draft = draft.but(critique=critique.but(composed=critique.composed | {slot.path: basis}))
        if text is None or text == slot.value:
            return draft
        change = Change(path=slot.path, after=Entry(value=text, evidence=Evidence(source="composed")))
        return draft.changed([change]).but(steps=draft.steps)

    def _in_words(self, changes: Sequence[Change], draft: Draft) -> str:
        sheet, lines = self._sheet(draft), []
        for change in changes:
            slot = sheet.slots[change.path]
            noun, shown = answer_in_words(slot.label), sheet.shown(slot)
            if not points.is_composed(slot):
                line = N_("Reading it over, I found that I'd missed {label}: {value}. “Undo” takes it out.")
            elif change.before:
                line = N_("A model rewrote {label} from your answers; you can change it: “{value}”")
            else:
                line = N_("A model wrote {label} from your answers; you can change it: “{value}”")
            lines.append(_(line, label=noun, value=shown))
        return "\n".join(lines)


def _critique(draft: Draft) -> Critique:
    return draft.critique or Critique()


def _with_point(draft: Draft, point: Point) -> Draft:
    return draft.but(critique=_critique(draft).but(points=(*_critique(draft).points, point)))


def _has_criteria(sheet: Sheet) -> bool:
    return any(slot.field.criteria and slot.value is not None for slot in sheet.slots.values())


def _was_revised(before: Draft, after: Draft) -> bool:
    """The person has just dealt with the last of the critic's points by changing something."""
    was, now = ([point for point in points.of_critic(_critique(d)) if point.state == "open"] for d in (before, after))
    return len(now) < len(was) and all(point.asked for point in now)
