"""Which urgent notices a message or a change raises. A draft keeps each for good, so it is raised once."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import Change, field_at
from formtalk.drafts.draft import Draft, Notice
from formtalk.drafts.sheet import Sheet, entry_in_words
from formtalk.forms import urgent
from formtalk.forms.definition import Form
from formtalk.forms.parts import Urgent
from formtalk.forms.translations import in_language, spoken_in
from formtalk.languages.catalogue import _, speaking
from formtalk.languages.naming import language_named
from formtalk.languages.urgent_words import plain_words_in

_BUILT_IN = "plain words"


def in_message(text: str, form: Form, language: str | None = None) -> list[Notice]:
    """An author's entries come in place of the reply that every form has."""
    shown = in_language(form, language)
    if own := [_notice(key, one) for key, one in urgent.keyed(shown).items() if urgent.is_said(one, text, form)]:
        return own
    if not (shown.urgent_reply and (written_in := plain_words_in(text))):
        return []
    if isinstance(shown.urgent_reply, str):
        return [Notice(key=_BUILT_IN, say=shown.urgent_reply)]
    spoken = language_named(spoken_in(form, language)).folder
    return [Notice(key=_BUILT_IN, say=built_in_reply(spoken if spoken in written_in else written_in[0]))]


def built_in_reply(language: str) -> str:
    with speaking(language):
        return _(
            "I'm sorry this is happening. If you or someone else may be in danger, please call your local emergency "
            "number now, or tell someone near you. Nobody may be watching this chat, so please don't wait for an "
            "answer here."
        )


def by_rule(before: Sheet, after: Sheet) -> list[Notice]:
    entries = urgent.keyed(after.form).items()
    holding = ((key, one) for key, one in entries if urgent.holds(one, after.scope))
    return [_notice(key, one) for key, one in holding if not urgent.holds(one, before.scope)]


def in_entries(changes: Iterable[Change], sheet: Sheet, language: str | None) -> list[Notice]:
    """In what was entered by hand or by a program, and was not there before."""
    found = []
    for change in changes:
        evidence, field = change.after and change.after.evidence, field_at(sheet.form, change.path)
        if field and evidence and evidence.source in ("typed", "inferred") and evidence.message_id is None:
            old, new = (entry_in_words(field, one, sheet.context) for one in (change.before, change.after))
            had = in_message(old, sheet.form, language)
            notices = (one for one in in_message(new, sheet.form, language) if one not in had)
            found += [one for one in notices if not (field.choices and one.key == _BUILT_IN)]
    return found


def new_to(draft: Draft, notices: Iterable[Notice]) -> list[Notice]:
    known = {one.key for one in draft.urgent}
    return list({one.key: one for one in notices if one.key not in known}.values())


def telling(turn: Turn, notices: Sequence[Notice]) -> Turn:
    """The turn, with these first in its reply and kept in its draft."""
    draft = turn.draft.but(urgent=(*turn.draft.urgent, *new_to(turn.draft, notices)))
    untold = dict.fromkeys(one.say for one in notices if one.say not in turn.reply)
    reply = turn.reply or (draft.question.text if untold and draft.question else "")  # a tap on a card has none
    return replace(turn, draft=draft, reply="\n\n".join(filter(None, (*untold, reply))))


def in_view(draft: Draft, form: Form, waiting: Iterable[str] = ()) -> tuple[str, ...]:
    """The texts to keep before the person, with those of messages that are still `waiting` for their reply."""
    entries = urgent.keyed(in_language(form, draft.language))
    coming = new_to(draft, (one for text in waiting for one in in_message(text, form, draft.language)))
    return tuple(dict.fromkeys(entries.get(one.key, one).say for one in (*draft.urgent, *coming)))


def _notice(key: str, entry: Urgent) -> Notice:
    return Notice(key=key, say=entry.say, to=entry.to)
