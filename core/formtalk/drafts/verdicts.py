"""The one decision on every value, whoever proposes it: store it, offer it, or leave it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from formtalk.drafts.answers import Change, Evidence, without_ids
from formtalk.forms.definition import Field, Value
from formtalk.forms.field_types.attachments import is_attachment_value

Verdict = Literal["store", "offer", "leave"]

_WEAKLY_HELD = ("default", "inferred")
_NOT_THE_PERSONS_WORDS = ("inferred", "looked_up")


@dataclass(frozen=True)
class Support:
    """How well a message bears out a value."""

    sure: bool = True
    """The evidence is strong, and nothing unexplained could change its meaning. If not, it is only the likely one."""
    aimed: bool = True
    """The message names the value's field or points at it, so that it may replace what is there."""

    def __and__(self, other: "Support") -> "Support":
        return Support(self.sure and other.sure, self.aimed and other.aimed)


SURE, LIKELY = Support(), Support(sure=False)


@dataclass(frozen=True)
class Grounds:
    evidence: Evidence
    support: Support = SURE


def decide(changes: Sequence[Change], grounds: Sequence[Grounds], declined: Collection[Change]) -> Verdict:
    """For changes that stand or fall together, as the values of one list item do."""
    if any(one.evidence.source == "document" for one in grounds):
        is_answered = any(change.before and change.before.evidence.source != "default" for change in changes)
        return "leave" if is_answered and not all(map(_adds_a_file, changes)) else "offer"
    derived = any(one.evidence.source in _NOT_THE_PERSONS_WORDS for one in grounds)
    aimed = not derived and all(one.support.aimed for one in grounds)
    replaces = any(is_given(change) or change.after is None for change in changes)
    refused = {_gist(change) for change in declined}
    was_declined = bool(changes) and all(_gist(change) in refused for change in changes)
    if all(one.support.sure for one in grounds) and (aimed or not (replaces or was_declined)):
        return "store"
    return "leave" if was_declined else "offer"


def as_heard(grounds: Grounds, field: Field, value: Value) -> Grounds:
    """Of a recording, only a story, a yes or no and a choice are sure. Names, codes and numbers are easily misheard."""
    is_plain = field.type in ("long_text", "boolean") or (field.choices and not any(map(str.isdigit, str(value))))
    return grounds if is_plain else Grounds(grounds.evidence, grounds.support & LIKELY)


def _adds_a_file(change: Change) -> bool:
    old, new = (entry.value if entry else None for entry in (change.before, change.after))
    return isinstance(old, list) and isinstance(new, list) and new[:-1] == old and is_attachment_value(new[-1])


def is_given(change: Change) -> bool:
    """Whether what it would replace is the person's own answer."""
    return change.before is not None and change.before.evidence.source not in _WEAKLY_HELD


def agreed(change: Change) -> Change:
    """As it is stored after a yes: the person's own, though not in their words."""
    entry = change.after
    if entry is None or entry.evidence.source not in ("said", "inferred"):
        return change
    return change.but(after=entry.but(evidence=entry.evidence.but(source="confirmed")))


def _gist(change: Change) -> tuple[str, str]:
    """A new item has another id each time that it is offered."""
    if change.after is None:
        return change.path, ""
    return without_ids(change.path), repr((change.after.value, change.after.mark))
