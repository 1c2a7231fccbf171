"""What a reader is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from formtalk.drafts.answers import Change
from formtalk.drafts.draft import Question
from formtalk.drafts.outcomes import Trusted, Witnessed
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.verdicts import SURE, Support
from formtalk.drafts.vetting import Tool

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Act = Literal[
    "yes",  # to the open question, when that is not a yes/no field
    "no",
    "save",
    "hold",  # "don't save it yet", "one moment"
    "done",
    "skip",
    "undo",
    "cancel",
    "start_over",
    "change",  # "the return date is wrong": a wish to change `about`, with no new value
    "repeat",
    "why",
    "whats_left",
    "show",  # "what have you got so far?"
    "help",
    "greeting",
    "thanks",
    "side_question",
    "complaint",  # about the chat itself
    "too_much",  # more numbers or items than anyone types
]


class SentenceModel(Protocol):
    """The small local model that tells what words mean. It keeps nothing."""

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """A row of length 1 for each text."""


@dataclass(frozen=True)
class Situation:
    sheet: Sheet
    question: Question | None
    last_changes: tuple[Change, ...] = ()
    """What "sorry, I meant…" refers to."""
    sentences: SentenceModel | None = None
    declined: tuple[Change, ...] = ()
    offer: Question | None = None
    """The offer that the message replies to. `question` is then the one behind it, which may not have been seen."""

    def asking(self, path: str) -> "Situation":
        """For words that are known to be meant for one field, and so are taken as a second try at it would be."""
        return Situation(self.sheet, Question(kind="field", paths=(path,), tries=1), sentences=self.sentences)


@dataclass(frozen=True)
class Reading:
    calls: tuple[Tool, ...] = ()
    act: Act | None = None
    about: str | None = None
    """The path that the act is about, when the message names one."""
    follow_up: Question | None = None
    """What to ask about an answer that was partial, ambiguous or impossible."""
    unused: tuple[str, ...] = ()
    """Parts of the message that seem to say something and went into no field."""
    whole: bool = False
    """Every word is accounted for beyond doubt, so a model has nothing to add."""
    support: Mapping[str, Support] = field(default_factory=dict)
    """By the field, list or item that a call is about, where its support is short of full."""

    @property
    def sure_calls(self) -> list[Tool]:
        return [call for call in self.calls if self.support.get(target_of(call), SURE).sure]

    def witnessed(self, call: Tool, message_id: int | None) -> Witnessed:
        return Witnessed(call, Trusted("said", message_id, self.support.get(target_of(call), SURE)))


def target_of(call: object) -> str:
    return str(getattr(call, "field", "") or getattr(call, "item", ""))
