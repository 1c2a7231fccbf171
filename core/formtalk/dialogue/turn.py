"""What one turn did, as data: replies, storage and statistics all derive from it."""

from dataclasses import dataclass
from typing import Literal

from formtalk.drafts.answers import Change
from formtalk.drafts.draft import Draft
from formtalk.drafts.outcomes import Refusal
from formtalk.frozen import Frozen

ReadBy = Literal["model", "built_in", "fallback"]
"""`fallback` is the built-in reader, standing in for a model that failed."""


class Usage(Frozen):
    """What a turn asked of a model."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    milliseconds: int = 0
    failure: str = ""
    """Why the model failed to read, criticise or answer aside, in words for an admin. The turn went on without it."""
    read: bool | None = None
    """Whether the model's reading of the message was used. None if it was not asked for one."""

    def __add__(self, other: "Usage") -> "Usage":
        counts = ("calls", "input_tokens", "output_tokens", "milliseconds")
        sums = {name: getattr(self, name) + getattr(other, name) for name in counts}
        return self.but(failure=self.failure or other.failure, **sums)

    @property
    def read_by(self) -> ReadBy:
        return "model" if self.read else "fallback" if self.read is False and self.failure else "built_in"


@dataclass(frozen=True)
class Turn:
    draft: Draft
    reply: str
    """Written by code. Plain text, never markup."""
    changes: tuple[Change, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    aside: str = ""
    """A model's own answer to a side question, shown before the reply and marked as the model's."""
    usage: Usage = Usage()  # noqa: RUF009
