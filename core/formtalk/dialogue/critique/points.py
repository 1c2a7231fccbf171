"""The points of a critique: code's own, keeping all of them current, asking about one, and taking the answer."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from formtalk.dialogue import wording
from formtalk.dialogue.acts import Move
from formtalk.dialogue.asking import questions
from formtalk.dialogue.critique.duplicates import near_duplicate
from formtalk.drafts.answers import Change, is_inside
from formtalk.drafts.draft import Critique, Draft, Point, Question
from formtalk.drafts.outcomes import Outcome
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.errors import InvalidValue
from formtalk.forms.definition import Values
from formtalk.forms.labels import answer_in_words
from formtalk.forms.values import clean
from formtalk.languages.catalogue import N_, _
from formtalk.reading.reading import Reading
from formtalk.text import capitalised, sentence

_CODE_KINDS = ("warning", "duplicate", "stale")
_KEEP = N_("Keep it?")
_ASKS = {
    "warning": N_("Is that all right?"),
    "duplicate": N_("Is this a separate one?"),
    "stale": N_("Is it still right?"),
    "missed": N_("Leave it empty?"),
    "vague": N_("Is it fine as it is? If not, tell me more."),
}


def basis_of(sheet: Sheet, paths: Iterable[str]) -> str:
    """A digest of what the draft says at these paths."""
    outer = set(paths)
    said = [
        (path, slot.entry.value, slot.entry.mark)
        for path, slot in sheet.slots.items()
        if slot.entry and (path in outer or (slot.item_name and any(is_inside(path, one) for one in outer)))
    ]
    return hashlib.sha256(json.dumps(said).encode()).hexdigest()[:12]


def basis_of_point(sheet: Sheet, point: Point) -> str:
    return basis_of(sheet, [point.path or "", *(change.path for change in point.fix)])


def facts_basis(sheet: Sheet) -> str:
    """A digest of everything that a composed field is written from."""
    return basis_of(sheet, (field.name for field in sheet.form.fields if not field.compose))


def is_composed(slot: Slot) -> bool:
    return slot.entry is not None and slot.entry.evidence.source == "composed"


def refreshed(critique: Critique, sheet: Sheet, records: Sequence[tuple[str, Values]]) -> Critique:
    """Code's points as they stand now, then the critic's. What was accepted stays so until its values change."""
    known = {(point.kind, point.text, point.basis): point for point in critique.points}
    own = [known.get((one.kind, one.text, one.basis), one) for one in _found_by_code(critique, sheet, records)]
    return critique.but(points=(*own, *(_current(point, sheet) for point in of_critic(critique))))


def reworded(critique: Critique, sheet: Sheet, records: Sequence[tuple[str, Values]]) -> Critique:
    """After a change of language. Code finds its points in the same order, so each keeps its state."""
    old, new = [one for one in critique.points if one.kind in _CODE_KINDS], [*_found_by_code(critique, sheet, records)]
    if [(one.kind, one.basis) for one in old] != [(one.kind, one.basis) for one in new]:
        return critique
    own = (one.but(text=anew.text) for one, anew in zip(old, new, strict=True))
    return critique.but(points=(*own, *of_critic(critique)))


def of_critic(critique: Critique) -> list[Point]:
    return [point for point in critique.points if point.kind not in _CODE_KINDS]


def _found_by_code(critique: Critique, sheet: Sheet, records: Sequence[tuple[str, Values]]) -> Iterator[Point]:
    for check in sheet.failures(sheet.form.warn):
        paths = check.paths
        yield Point(
            kind="warning", text=sentence(check.message), path=next(iter(paths), None), basis=basis_of(sheet, paths)
        )
    if reference := near_duplicate(sheet.form, sheet.values, records):
        yield Point(kind="duplicate", text=_("This looks much like your record {reference}.", reference=reference))
    for slot in filter(is_composed, sheet.slots.values()):
        if critique.composed.get(slot.path) != (basis := facts_basis(sheet)):
            text = _("{label} was written before the last change.", label=capitalised(answer_in_words(slot.label)))
            yield Point(kind="stale", text=text, path=slot.path, basis=basis)


def _current(point: Point, sheet: Sheet) -> Point:
    unchanged = basis_of_point(sheet, point) == point.basis
    if point.state == "open" and not unchanged:
        return point.but(state="fixed")
    return point.but(state="accepted") if point.state == "fixed" and unchanged else point  # the fix was undone


def next_question(draft: Draft) -> Question | None:
    point = next((point for point in (draft.critique or Critique()).open_points if not point.asked), None)
    if point is None:
        return None
    return _question(point, _("Shall I put that right?") if point.fix else _(_ASKS.get(point.kind, _KEEP)))


def _question(point: Point, ask: str) -> Question:
    paths = (point.path,) if point.path else ()
    return Question(
        kind="point", text=f"{point.text} {ask}", paths=paths, options=questions.yes_or_no(), proposed=point.fix
    )


def _being_asked(draft: Draft) -> Point | None:
    if draft.question is None or draft.question.kind != "point" or draft.critique is None:
        return None
    return next((point for point in draft.critique.open_points if draft.question.text.startswith(point.text)), None)


def answer(draft: Draft, sheet: Sheet, reading: Reading, outcome: Outcome) -> Move | None:
    """What a yes, a no or a skip does to the point that is being asked; None for any other message."""
    point = _being_asked(draft)
    if point is None or outcome.changes or outcome.proposed or outcome.refusals or reading.follow_up:
        return None
    match "keep" if point.path in outcome.repeated else reading.act, bool(point.fix):
        case "yes", True:
            fixed = draft.changed(point.fix)
            notes = wording.changes_in_words(point.fix, sheet, Sheet(sheet.form, fixed.answers, sheet.context))
            return Move(fixed, "\n".join(notes), changes=point.fix)
        case ("yes" | "keep", _) | ("no", True):
            return Move(_with(draft, point, state="accepted"), _("Left as it is."))
        case "no", False:
            return _reopened(draft, sheet, point)
        case "skip" | "done", _:
            return Move(_with(draft, point, asked=True), _("I've left that point open."))
    return None


def _reopened(draft: Draft, sheet: Sheet, point: Point) -> Move:
    draft, slot = _with(draft, point, asked=True), sheet.slots.get(point.path or "")
    if point.kind == "duplicate":
        return Move(draft, question=questions.cancel())
    if slot is None or point.kind == "warning":
        return Move(draft, question=questions.review().but(text=_("What would you like to change?")))
    if _takes_more(point, slot):
        return Move(draft, question=_question(point, _("What would you add?")).but(options=()))
    return Move(draft, question=questions.ask_for(slot))


def with_detail_added(draft: Draft, sheet: Sheet, outcome: Outcome) -> Outcome:
    """Asked for more of a story, people tell the rest of it, and not all of it again."""
    point = _being_asked(draft)
    slot = sheet.slots.get(point.path or "") if point else None
    if point is None or slot is None or not _takes_more(point, slot):
        return outcome
    return replace(
        outcome, changes=tuple(_added(c, slot, sheet) if c.path == slot.path else c for c in outcome.changes)
    )


def _takes_more(point: Point, slot: Slot) -> bool:
    return point.kind == "vague" and slot.field.type == "long_text" and not is_composed(slot)


def _added(change: Change, slot: Slot, sheet: Sheet) -> Change:
    old, new = str(slot.value), change.after
    if new is None or new.value is None or new.evidence.source != "said":
        return change
    if old.casefold().rstrip(".") in str(new.value).casefold():
        return change
    try:
        return change.but(after=new.but(value=clean(slot.field, f"{sentence(old)} {new.value}", sheet.context)))
    except InvalidValue:
        return change


def _with(draft: Draft, point: Point, **changes: object) -> Draft:
    critique = draft.critique or Critique()
    points = tuple(one.but(**changes) if one == point else one for one in critique.points)
    return draft.but(critique=critique.but(points=points))
