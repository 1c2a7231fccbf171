"""What a turn looks like from outside: plain data that owes nothing to how drafts are kept."""

from dataclasses import dataclass, field
from typing import Any

from formtalk.dialogue.offers import proposed
from formtalk.dialogue.tapping.taps import choices_for
from formtalk.dialogue.turn import Turn
from formtalk.dialogue.urgent import notices
from formtalk.dialogue.wording import with_review
from formtalk.drafts import answers
from formtalk.drafts.draft import Stage
from formtalk.drafts.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class Change:
    """One field that has another value than before. None is no value."""

    field: str
    old: Any
    new: Any
    source: str | None
    """Where the new value came from: said, inferred, typed, looked_up and so on."""


@dataclass(frozen=True, kw_only=True)
class Reply:
    text: str
    """Written by code, as plain text. It lists the answers whenever there is a new revision to confirm."""
    stage: Stage
    revision: int
    changes: tuple[Change, ...] = ()
    refusals: dict[str, str] = field(default_factory=dict)
    """By field, why a value was not taken."""
    missing: tuple[str, ...] = ()
    values: dict[str, Any] = field(default_factory=dict)
    proposed: dict[str, Any] = field(default_factory=dict)
    """By field, what a yes to the open offer would leave there. None of it is in `values`."""
    aside: str = ""
    """A model's own answer to a side question."""
    reference: str | None = None
    """Of the record, once it is saved in a database."""
    hook_errors: tuple[Exception, ...] = ()
    urgent: tuple[str, ...] = ()
    """Texts to keep in view. Each is also in the `text` of the reply that raised it."""
    fields: tuple[str, ...] = ()
    """Those that the open question is about."""
    choices: tuple[str, ...] = ()
    """The answers that it offers, each to be said as it stands."""

    def __str__(self) -> str:
        return "\n\n".join(filter(None, (self.aside, self.text)))


def reply_to(turns: list[Turn], sheet: Sheet, earlier: Reply | None, reference: str | None) -> Reply:
    """There is more than one turn when a message left over from before a restart is answered as well."""
    draft, texts = turns[-1].draft, [turn.reply for turn in turns]
    seen = earlier is not None and (earlier.stage, earlier.revision) == (draft.stage, draft.revision)
    if draft.stage == "reviewing" and not seen:
        texts[-1] = with_review(texts[-1], sheet)
    return Reply(
        text="\n\n".join(texts),
        stage=draft.stage,
        revision=draft.revision,
        changes=tuple(filter(None, (_change(change) for turn in turns for change in turn.changes))),
        refusals={one.path: one.for_person for turn in turns for one in turn.refusals if one.path and one.for_person},
        missing=tuple(slot.path for slot in sheet.missing),
        values=sheet.values,
        proposed=proposed(draft, sheet),
        aside="\n\n".join(turn.aside for turn in turns if turn.aside),
        reference=reference,
        urgent=notices.in_view(draft, sheet.form),
        fields=draft.question.paths if draft.question else (),
        choices=choices_for(draft.question, sheet),
    )


def _change(change: answers.Change) -> Change | None:
    old, new = (entry.value if entry else None for entry in (change.before, change.after))
    if change.is_item or (old is None and change.after is None and not (change.before and change.before.mark)):
        return None
    return Change(field=change.path, old=old, new=new, source=change.after.evidence.source if change.after else None)
