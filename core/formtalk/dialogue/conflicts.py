"""Asking which of two edits to the same field stands."""

from formtalk.drafts.answers import Entry, field_at, is_inside
from formtalk.drafts.draft import Question
from formtalk.drafts.merging import Conflict
from formtalk.drafts.sheet import Sheet, entry_in_words
from formtalk.languages.catalogue import _
from formtalk.text import quoted

KEEP_MINE = 0
"""Its place among the options."""


def options() -> tuple[str, str]:
    return _("Keep mine"), _("Keep theirs")


def ask_about(conflict: Conflict, sheet: Sheet) -> Question:
    field, slot = field_at(sheet.form, conflict.path), sheet.slots.get(conflict.path)
    label = slot.label if slot else sheet.item_names.get(conflict.path) or (field.label if field else conflict.path)
    theirs = {path: entry for path, entry in sheet.answers.entries.items() if is_inside(path, conflict.path)}
    text = _(
        "You and {author} both changed {label}.\n• Theirs: {theirs}\n• Yours: {yours}\nWhich should stand?",
        author=conflict.author,
        label=quoted(label),
        theirs=_side(theirs, sheet),
        yours=_side(conflict.mine, sheet),
    )
    return Question(kind="replace", text=text, options=options())


def _side(entries: dict[str, Entry], sheet: Sheet) -> str:
    fields = ((field_at(sheet.form, path), entry) for path, entry in entries.items())
    shown = (entry_in_words(field, entry, sheet.context) for field, entry in fields if field)
    return ", ".join(filter(None, shown)) or _("removed")
