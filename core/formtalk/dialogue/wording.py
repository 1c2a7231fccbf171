"""Code's own words for what was stored and where a draft stands."""

from collections.abc import Sequence

from formtalk.drafts.answers import Change, is_inside
from formtalk.drafts.sheet import Sheet, Slot, entry_in_words
from formtalk.text import counted, listing, mid_sentence, quoted, sentence, shortened

HELP = (
    "Answer in your own words, several things at once if you like. To correct something, just say so. "
    "You can also say “skip”, “undo”, “what's left?”, “done” or “cancel”."
)


def changes_in_words(changes: Sequence[Change], before: Sheet, after: Sheet) -> list[str]:
    gone = [change.path for change in changes if change.is_item and change.after is None]
    place = {path: number for number, path in enumerate(after.slots)}
    noted, lines = (
        [],
        [f"Removed {mid_sentence(before.item_names[path])}." for path in gone if path in before.item_names],
    )
    for change in sorted(changes, key=lambda change: place.get(change.path, -1)):
        slot = after.slots.get(change.path) or before.slots.get(change.path)
        if slot is None or any(is_inside(change.path, item) for item in gone):
            continue
        old, new = (
            shortened(entry_in_words(slot.field, entry, after.context)) for entry in (change.before, change.after)
        )
        if change.after and change.after.evidence.source == "inferred":
            new += f" (inferred from {quoted(change.after.evidence.quote)})"
        if change.after is None:
            lines += [] if slot.items else [f"Cleared {slot.in_words}."]
        elif (
            change.before
            and change.before.evidence.source != "default"
            and slot.field.type not in ("files", "signature")
        ):
            lines.append(sentence(f"Changed {slot.in_words} from {old} to {new}"))
        elif change.after.evidence.source != "default":
            noted.append(f"{slot.label.rstrip('?:')}: {new}")
    return [*_noted(noted), *lines, *_set_aside(changes, before, after)]


def _noted(pairs: list[str]) -> list[str]:
    if len(pairs) > 1:
        return ["Got it:\n" + "\n".join(f"• {pair}" for pair in pairs)]
    return [f"Got it. {pair}" for pair in pairs]


def _set_aside(changes: Sequence[Change], before: Sheet, after: Sheet) -> list[str]:
    touched = {change.path for change in changes}
    hidden = [
        slot.in_words
        for path, slot in before.slots.items()
        if slot.answered and path not in after.slots and path not in touched and not slot.item_name
    ]
    return [f"That makes {listing(hidden)} unnecessary, so I've set that aside."] if hidden else []


def whats_left(sheet: Sheet) -> str:
    if sheet.missing:
        return f"Still needed: {listing(mid_sentence(slot.label).rstrip('?') for slot in sheet.missing)}."
    return "Every required answer is in."


def apology(sheet: Sheet) -> str:
    left = f"{counted(len(sheet.missing), 'required answer')} to go" if sheet.missing else "We're nearly done"
    return f"Sorry about that. {left}. You can say several things at once, or “cancel” to stop."


def record_in_words(sheet: Sheet) -> str:
    lines = [f"• {slot.label.rstrip('?:')}: {sheet.shown(slot)}" for slot in sheet.rows.values() if slot.entry]
    return "\n".join(lines) or "Nothing is filled in yet."


def with_review(reply: str, sheet: Sheet) -> str:
    """Where there is no panel, the answers go just before the question that asks to confirm them."""
    *notes, question = reply.rsplit("\n\n", 1)
    return "\n\n".join([*notes, f"{sheet.form.title}\n{record_in_words(sheet)}", question])


def why(slot: Slot) -> str:
    if explanation := slot.field.help or slot.field.description:
        return sentence(explanation)
    need = "can't be saved without it" if slot.field.required else "can be saved without it"
    return f"The form's author gave no reason for asking this. The form {need}."


def unused(parts: Sequence[str]) -> str:
    return f"I didn't use {listing(map(quoted, parts), 'or', most=3)}. If it belongs in the form, tell me where."
