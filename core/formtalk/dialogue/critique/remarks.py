"""From a critic's remark to a point in code's own words, or to nothing if the transcript does not bear it out."""

from collections.abc import Sequence

from formtalk.dialogue.critique import points
from formtalk.drafts.answers import Change, field_at, is_inside
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.draft import Draft, Point
from formtalk.drafts.sheet import Sheet, Slot, entry_in_words
from formtalk.drafts.tools import AddItem, ItemValue, SetField
from formtalk.drafts.vetting import Tool
from formtalk.forms.labels import answer_in_words
from formtalk.languages.catalogue import N_, _
from formtalk.model.critic import Remark
from formtalk.model.reader.grounding import Grounding
from formtalk.text import capitalised, listing, quoted, sentence

_OPEN_TO_THE_CRITIC = ("said", "inferred", "default")
_FREE_TEXT = ("text", "long_text", "name")


def points_from(remarks: Sequence[Remark], draft: Draft, grounding: Grounding) -> list[Point]:
    """At most one for a field. Misplaced values make one point together, since they may have changed places."""
    sheet = grounding.sheet
    by_field = {remark.field: remark for remark in reversed(remarks) if not _is_settled(remark, draft)}
    fresh = list(reversed(by_field.values()))
    moves = [remark for remark in fresh if remark.kind == "misplaced" and remark.value is not None]
    moved = [remark.value for remark in moves]
    holders = {path for path, slot in sheet.slots.items() if slot.value in moved}
    moves += [one for one in fresh if one.field in holders and one.value is not None and one not in moves]
    found = [_fix(moves, draft, grounding)] if moves else []
    for remark in fresh:
        if remark.value is None or remark.kind == "vague":
            found.append(_question(remark, draft, grounding))
        elif remark not in moves:
            found.append(_fix([remark], draft, grounding))
    return [point.but(basis=points.basis_of_point(sheet, point)) for point in found if point]


def on_composed(remark: Remark, sheet: Sheet) -> Point:
    slot = sheet.slots[remark.field]
    text = _(
        "{label}, which a model wrote, may not be true to what you said.",
        label=capitalised(answer_in_words(slot.label)),
    )
    return Point(kind=remark.kind, text=text, path=slot.path, basis=points.basis_of(sheet, [slot.path]))


def needs_no_asking(point: Point, draft: Draft, sheet: Sheet) -> bool:
    """A value that code itself can read, in words that are not in use, for a field that nobody has decided on."""
    if point.kind != "missed" or len(point.fix) != 1 or point.path in draft.passed:
        return False
    change, slot = point.fix[0], sheet.slots[point.path or ""]
    if change.after is None or slot.entry or slot.field.type in _FREE_TEXT or change.after.evidence.source != "said":
        return False
    evidence = change.after.evidence
    in_use = any(
        other.entry.evidence.message_id == evidence.message_id
        and _share_words(other.entry.evidence.quote, evidence.quote)
        for other in sheet.slots.values()
        if other.entry and other.field.type != "long_text"
    )
    return not in_use and Sheet(sheet.form, sheet.answers.changed(point.fix), sheet.context).complete


def _share_words(one: str, other: str) -> bool:
    return bool(one) and (one in other or other in one)


def _is_settled(remark: Remark, draft: Draft) -> bool:
    earlier = (
        [point for point in points.of_critic(draft.critique) if point.path == remark.field] if draft.critique else []
    )
    return any(point.state != "fixed" or remark.kind != "vague" for point in earlier)


def _is_the_persons_choice(path: str, draft: Draft) -> bool:
    """They entered it by hand, or took it out."""
    if entry := draft.answers.entries.get(path):
        return entry.evidence.source not in _OPEN_TO_THE_CRITIC
    return any(is_inside(change.path, path) and change.after is None for step in draft.steps for change in step)


def _fix(remarks: Sequence[Remark], draft: Draft, grounding: Grounding) -> Point | None:
    sheet, first = grounding.sheet, remarks[0]
    calls = [grounding.respelled(_call(remark, sheet)) for remark in remarks]
    outcome = dispatch(sheet, calls, grounding, heard=any(message.heard for message in grounding.messages))
    changes = [c for c in (*outcome.changes, *outcome.proposed) if not (c.after and c.after.says_the_same(c.before))]
    changes += _vacated(changes, sheet) if first.kind == "misplaced" else []
    path = first.field if first.field in sheet.slots else first.field.rpartition(".")[0]
    if (
        outcome.refusals
        or not changes
        or any(_is_the_persons_choice(p, draft) for p in {path, *(c.path for c in changes)})
    ):
        return None
    if _is_listed_already(changes, path, sheet):
        return None
    said = listing(dict.fromkeys(quoted(grounding.heard(remark.quote)) for remark in remarks))
    corrections = listing(filter(None, (_in_words(change, sheet) for change in changes)))
    text = _("You said {said}, so it seems that {corrections}.", said=said, corrections=corrections)
    return Point(kind=first.kind, text=text, path=path, fix=tuple(changes))


def _call(remark: Remark, sheet: Sheet) -> Tool:
    outer, _dot, inner = remark.field.rpartition(".")
    assert remark.value is not None
    if remark.field not in sheet.slots and outer in sheet.slots:
        return AddItem(field=outer, values=(ItemValue(field=inner, value=remark.value, quote=remark.quote),))
    return SetField(field=remark.field, value=remark.value, quote=remark.quote)


def _is_listed_already(changes: Sequence[Change], path: str, sheet: Sheet) -> bool:
    given = [change.after for change in changes if change.after and change.after.evidence.quote]
    listed = [slot.entry for slot in sheet.slots.values() if slot.path != path and is_inside(slot.path, path)]
    return any(entry.says_the_same(other) for entry in given for other in listed)


def _vacated(changes: Sequence[Change], sheet: Sheet) -> list[Change]:
    """Emptying the one place where a moved value is now."""
    vacated = []
    for change in changes:
        holders = [slot for slot in sheet.slots.values() if change.after and change.after.says_the_same(slot.entry)]
        if len(holders) == 1 and all(holders[0].path != other.path for other in changes):
            vacated.append(Change(path=holders[0].path, before=holders[0].entry))
    return vacated


def _in_words(change: Change, sheet: Sheet) -> str:
    field, slot = field_at(sheet.form, change.path), sheet.slots.get(change.path)
    if field is None or change.is_item:
        return ""
    old, new = (quoted(entry_in_words(field, entry, sheet.context)) for entry in (change.before, change.after))
    if slot is None:
        owner = field_at(sheet.form, change.path.rpartition(".")[0]) or field
        return _("{label} should include {new}", label=answer_in_words(owner.label), new=new)
    noun = answer_in_words(slot.label)
    if change.after is None:
        return _("{label} should be empty rather than {old}", label=noun, old=old)
    return (
        _("{label} should be {new} rather than {old}", label=noun, new=new, old=old)
        if change.before
        else _("{label} should be {new}", label=noun, new=new)
    )


def _question(remark: Remark, draft: Draft, grounding: Grounding) -> Point | None:
    sheet, said = grounding.sheet, grounding.heard(remark.quote)
    if (slot := sheet.slots.get(remark.field)) is None:
        return None
    if remark.kind == "vague":
        return _on_vagueness(slot) if slot.field.criteria and slot.value is not None else None
    if not said or _is_the_persons_choice(slot.path, draft) or (slot.entry and slot.entry.evidence.quote == said):
        return None
    kind = "missed" if not slot.answered else "contradiction" if remark.kind == "missed" else remark.kind
    words = (
        N_("You said {said}, but {label} is {value}.")
        if slot.answered
        else N_("You said {said}, but {label} is empty.")
    )
    text = _(words, said=quoted(said), label=answer_in_words(slot.label), value=quoted(sheet.shown(slot)))
    return Point(kind=kind, text=text, path=slot.path)


def _on_vagueness(slot: Slot) -> Point:
    wanted = _("The form looks for this: {criteria}", criteria=sentence(slot.field.criteria))
    vague = _("The answer for {label} may need more detail.", label=quoted(slot.label))
    return Point(kind="vague", text=f"{vague} {wanted}", path=slot.path)
