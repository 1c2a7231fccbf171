"""Code's own words for what was stored and where a draft stands."""

import re
from collections.abc import Sequence

from formtalk.drafts.answers import Change, is_inside
from formtalk.drafts.sheet import Sheet, Slot, entry_in_words
from formtalk.forms.labels import bare, labelled
from formtalk.languages.catalogue import N_, _, ngettext
from formtalk.text import listing, mid_sentence, quoted, sentence, shortened

HELP = N_(
    "Answer in your own words, several things at once if you like. To correct something, just say so. "
    "You can also say “skip”, “undo”, “what's left?”, “done” or “cancel”."
)
ARRIVED = N_("That's everything I need.")


def changes_in_words(changes: Sequence[Change], before: Sheet, after: Sheet) -> list[str]:
    gone = [change.path for change in changes if change.is_item and change.after is None]
    place = {path: number for number, path in enumerate(after.slots)}
    removed = (mid_sentence(before.item_names[path]) for path in gone if path in before.item_names)
    noted, lines = [], [_("Removed {item}.", item=item) for item in removed]
    for change in sorted(changes, key=lambda change: place.get(change.path, -1)):
        slot = after.slots.get(change.path) or before.slots.get(change.path)
        if slot is None or any(is_inside(change.path, item) for item in gone):
            continue
        old, new = (
            shortened(entry_in_words(slot.field, entry, after.context)) for entry in (change.before, change.after)
        )
        if change.after and change.after.evidence.source == "inferred":
            new = _("{value} (inferred from {words})", value=new, words=quoted(change.after.evidence.quote))
        if change.after is None:
            lines += [] if slot.items else [_("Cleared {label}.", label=slot.in_words)]
        elif (
            change.before
            and change.before.evidence.source != "default"
            and slot.field.type not in ("files", "signature")
        ):
            lines.append(sentence(_("Changed {label} from {old} to {new}", label=slot.in_words, old=old, new=new)))
        elif change.after.evidence.source != "default":
            noted.append(labelled(slot.label, new))
    return [*_noted(noted), *lines, *_set_aside(changes, before, after)]


def _noted(pairs: list[str]) -> list[str]:
    if len(pairs) > 1:
        return ["\n".join([_("Got it:"), *(f"• {pair}" for pair in pairs)])]
    return [_("Got it. {answer}", answer=pair) for pair in pairs]


def _set_aside(changes: Sequence[Change], before: Sheet, after: Sheet) -> list[str]:
    touched = {change.path for change in changes}
    hidden = [
        slot.in_words
        for path, slot in before.slots.items()
        if slot.answered and path not in after.slots and path not in touched and not slot.item_name
    ]
    return [_("That makes {label} unnecessary, so I've set that aside.", label=listing(hidden))] if hidden else []


def whats_left(sheet: Sheet) -> str:
    if sheet.missing:
        return _("Still needed: {label}.", label=listing(bare(mid_sentence(slot.label)) for slot in sheet.missing))
    return _("Every required answer is in.")


def apology(sheet: Sheet) -> str:
    to_go = ngettext("{count} required answer to go.", "{count} required answers to go.", len(sheet.missing))
    left = to_go if sheet.missing else _("We're nearly done.")
    return " ".join([_("Sorry about that."), left, _("You can say several things at once, or “cancel” to stop.")])


def record_in_words(sheet: Sheet) -> str:
    lines = [f"• {labelled(slot.label, sheet.shown(slot))}" for slot in sheet.rows.values() if slot.entry]
    return "\n".join(lines) or _("Nothing is filled in yet.")


def with_review(reply: str, sheet: Sheet) -> str:
    """Where there is no panel, the answers go just before the question that asks to confirm them."""
    *notes, question = reply.rsplit("\n\n", 1)
    return "\n\n".join([*notes, f"{sheet.form.title}\n{record_in_words(sheet)}", question])


def cut_at_news(reply: str, is_review: bool) -> tuple[str, str]:
    """The opening "Got it", which answers drawn beside the reply would repeat, and the rest.

    One answer that is added to a review is news, since its row may be far off the screen.
    """
    several = re.escape(_("Got it:")) + r"(?:\n• .*)+"
    one = ".*".join(map(re.escape, _("Got it. {answer}", answer="\0").split("\0")))
    repeated = several if is_review and _(ARRIVED) not in reply else f"{several}|{one}"
    found = re.match(rf"(?:(?:{repeated})\n*)+", reply)
    return (found[0], reply[found.end() :]) if found else ("", reply)


def why(slot: Slot) -> str:
    if explanation := slot.field.help or slot.field.description:
        return sentence(explanation)
    need = _("The form can't be saved without it.") if slot.field.required else _("The form can be saved without it.")
    return " ".join([_("The form's author gave no reason for asking this."), need])


def unused(parts: Sequence[str]) -> str:
    words = listing(map(quoted, parts), "or", most=3)
    return _("I didn't use {words}. If it belongs in the form, tell me where.", words=words)
