"""An offer: what a message likely meant, put to the person. It is in no draft until they say yes."""

from collections.abc import Sequence
from typing import Any

from formtalk.dialogue.asking import questions
from formtalk.drafts.answers import Change, field_at, is_inside, item_of, without_ids
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, entry_in_words
from formtalk.forms.field_types.attachments import typed_name
from formtalk.forms.labels import answer_in_words, bare, labelled
from formtalk.languages.catalogue import _
from formtalk.languages.en.remarks.yes_and_no import READS_AS_A_REPLY
from formtalk.languages.writing import is_english
from formtalk.reading.reader import read
from formtalk.reading.reading import Situation, target_of
from formtalk.text import capitalised, listing, mid_sentence, quoted, shortened

_MOST_DECLINED = 40
_LONGEST_SHOWN = 200


def proposed(draft: Draft, sheet: Sheet) -> dict[str, Any]:
    """By field, what a yes to the open question would leave there: a list whole, and None for one that it empties."""
    if not (draft.question and draft.question.proposed and draft.question.takes_yes_or_no):
        return {}
    now, then = sheet.values, Sheet(sheet.form, draft.answers.changed(draft.question.proposed), sheet.context).values
    return {name: then.get(name) for name in now | then if now.get(name) != then.get(name)}


def ask(changes: Sequence[Change], sheet: Sheet, asked: Question | None) -> Question:
    """`sheet` has what the same message stored, and `asked` is the question that it answered."""
    after = Sheet(sheet.form, sheet.answers.changed(changes), sheet.context)
    given = [c for c in changes if c.after and c.after.evidence.source != "default" and not c.is_item]
    paths = (changes[0].path,) if len(changes) == 1 and given and changes[0].path in sheet.slots else ()
    is_the_answer = bool(paths) and asked is not None and asked.paths == paths
    text = " ".join(filter(None, (_removals(changes, sheet), _values(given, after, is_the_answer))))
    return Question(kind="offer", text=text, paths=paths, proposed=tuple(changes), options=questions.yes_or_no())


def open_offer(draft: Draft) -> Question | None:
    return draft.question if draft.question and draft.question.kind == "offer" else None


def taken(draft: Draft, offer: Question) -> Draft:
    draft = draft.but(documents=()) if offer.is_of_documents else draft
    return draft.changed(offer.proposed).but(remembered=_without(draft.remembered, offer))


def declined(draft: Draft, offer: Question) -> Draft:
    if offer.is_of_documents:
        return draft.but(documents=())
    return draft.but(
        declined=(*draft.declined, *offer.proposed)[-_MOST_DECLINED:], remembered=_without(draft.remembered, offer)
    )


def instead(offer: Question, sheet: Sheet) -> Question | None:
    """What an offer stands in for: the question about its field, if it has just one."""
    slot = sheet.slots.get(offer.paths[0]) if offer.paths else None
    return offer.otherwise or (questions.ask_for(slot) if slot else None)


def is_passed_by(text: str, sheet: Sheet, about: Question, following: Question) -> bool:
    """Whether a reply to an offer gives nothing for the offer's field, and answers the form's next question."""
    if about.paths == following.paths:
        return False
    own = read(text, Situation(sheet, about))
    if own.act or own.follow_up or own.whole:
        return False
    return any(target_of(call) in following.paths for call in read(text, Situation(sheet, following)).sure_calls)


def lapsed(offer: Question, sheet: Sheet, stored: Sequence[Change], now: Question | None) -> str:
    """Says which of its values were neither stored, replaced nor asked about again."""
    if offer.is_of_documents:
        return ""
    later = [*stored, *(now.proposed if now else ())]
    settled = {one.path for one in later if not item_of(one.path)} | set(now.paths if now else ())
    kept = {(without_ids(one.path), repr(one.after.value)) for one in later if one.after}
    given = (one for one in offer.proposed if one.after and one.after.evidence.quote and not one.is_item)
    lost = [
        _shown(one, sheet)
        for one in given
        if one.after and one.path not in settled and (without_ids(one.path), repr(one.after.value)) not in kept
    ]
    values = listing(map(quoted, dict.fromkeys(lost)), "or", most=4)
    return _("I haven't kept {values}, as you didn't say yes.", values=values) if lost else ""


def _without(remembered: tuple[Change, ...], offer: Question) -> tuple[Change, ...]:
    return tuple(change for change in remembered if change not in offer.proposed)


def _values(changes: Sequence[Change], after: Sheet, is_the_answer: bool) -> str:
    slots = [(change, slot) for change in changes if (slot := after.slots.get(change.path))]
    if len(slots) != 1:
        lines = (f"• {labelled(slot.label, _with_what_was(change, after))}" for change, slot in slots)
        return "\n".join([_("Is this right?"), *lines]) if slots else ""
    ((change, slot),) = slots
    new = _shown(change, after)
    if slot.field.type == "signature" and (name := typed_name(str(slot.value))):
        return _("Sign “{label}” with the name {name}?", label=slot.label, name=name)
    if change.before and change.before.evidence.source != "default":
        return _(
            "Shall I change {label} from {old} to {new}?",
            label=slot.in_words,
            old=_shown(change.reversed(), after),
            new=new,
        )
    if slot.field.type in ("text", "long_text", "name"):
        return _("Shall I put “{new}” for {label}?", new=new, label=slot.in_words)
    # After a bare "No?", nobody could tell what a no means.
    if is_the_answer and slot.field.type == "choice" and not _reads_as_a_reply(new):
        return f"{capitalised(new)}?"
    return _("{label}: {value}. Is that right?", label=bare(slot.label), value=new)


def _reads_as_a_reply(choice: str) -> bool:
    """Outside English any may, for all that is known."""
    return not is_english() or bool(READS_AS_A_REPLY.match(choice))


def _shown(change: Change, sheet: Sheet) -> str:
    field = field_at(sheet.form, change.path)
    return shortened(entry_in_words(field, change.after, sheet.context), _LONGEST_SHOWN) if field else ""


def _with_what_was(change: Change, sheet: Sheet) -> str:
    new, old = _shown(change, sheet), quoted(_shown(change.reversed(), sheet))
    return _("{new}, in place of {old}", new=new, old=old) if change.before else new


def _removals(changes: Sequence[Change], sheet: Sheet) -> str:
    new_items = {item_of(change.path) for change in changes if change.after}
    gone = [one.path for one in changes if one.after is None and not any(is_inside(i, one.path) for i in new_items)]
    outermost = [path for path in gone if not any(path != other and is_inside(path, other) for other in gone)]
    answers = listing(_name(path, sheet) for path in outermost)
    return _("Shall I remove {answers}?", answers=answers) if outermost else ""


def _name(path: str, sheet: Sheet) -> str:
    if slot := sheet.slots.get(path):
        return f"{answer_in_words(slot.label)} ({sheet.shown(slot)})"
    held = (sheet.shown(slot) for slot in sheet.slots.values() if item_of(slot.path) == path and slot.entry)
    return f"{mid_sentence(sheet.item_names.get(path, path))} ({shortened(', '.join(held))})"
