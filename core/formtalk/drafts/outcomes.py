"""What goes into a dispatch with each call, and what comes of it."""

from dataclasses import dataclass
from typing import Protocol

from formtalk.drafts.answers import Change, Evidence, Source
from formtalk.drafts.verdicts import SURE, Grounds, Support
from formtalk.drafts.vetting import RawCall, Tool
from formtalk.errors import ToolRefused
from formtalk.forms.definition import Field, Value
from formtalk.text import storable

Call = Tool | RawCall


class Witness(Protocol):
    """Says where a change comes from, or raises `Ungrounded`."""

    def for_value(self, field: Field, value: Value, quote: str) -> Grounds: ...

    def for_removal(self, quote: str) -> Grounds:
        """For a mark, a clearing, a removed item or a fresh start."""

    def has_heard(self, given: Value, quote: str) -> bool:
        """Whether a value that cannot be parsed is the person's own, so that its refusal may be shown to them."""


@dataclass(frozen=True)
class Trusted:
    """The witness for callers that cannot invent: the built-in reader, and a person's own hands."""

    source: Source
    message_id: int | None = None
    support: Support = SURE

    def for_value(self, field: Field, value: Value, quote: str) -> Grounds:
        return self.for_removal(quote)

    def for_removal(self, quote: str) -> Grounds:
        return Grounds(Evidence(source=self.source, quote=storable(quote), message_id=self.message_id), self.support)

    def has_heard(self, given: Value, quote: str) -> bool:
        return self.support.sure


@dataclass(frozen=True)
class Witnessed:
    """A call that brings its own witness into a batch."""

    call: Call
    witness: Witness


@dataclass(frozen=True)
class Refusal:
    error: ToolRefused
    path: str | None = None
    for_person: str | None = None
    """What to tell the person, when the trouble is with their answer and not with the call."""


@dataclass(frozen=True)
class Result:
    """What became of one call."""

    call: Call
    refusals: tuple[Refusal, ...] = ()
    output: dict[str, object] | None = None
    """What a reading tool returns."""


@dataclass(frozen=True)
class Outcome:
    changes: tuple[Change, ...] = ()
    results: tuple[Result, ...] = ()
    proposed: tuple[Change, ...] = ()
    """What is on offer, on top of `changes`: it waits for a yes."""
    repeated: tuple[str, ...] = ()
    """Paths that were given the value that they already had."""
    start_over: bool = False
    """`clear_state` was asked for; it waits for a yes."""

    @property
    def refusals(self) -> list[Refusal]:
        return [refusal for result in self.results for refusal in result.refusals]
