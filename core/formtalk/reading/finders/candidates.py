"""What the recognisers find in a message, before any field is chosen for it."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from formtalk.forms.definition import Value
from formtalk.reading.message.utterance import Span


@dataclass(frozen=True)
class Unclear:
    """Words that are meant for a field, and do not yet make a value."""

    question: str
    readings: tuple[Value, ...] = ()
    """The values that they might mean."""
    options: tuple[str, ...] = ()
    likely: Value | None = None
    """What to offer before asking."""


@dataclass(frozen=True)
class Candidate:
    span: Span
    firm: bool = True
    """Its shape alone says what it is. Others need a question or a cue, and leave their words to other readings."""


@dataclass(frozen=True)
class Day(Candidate):
    year: int | None = None
    """Two digits, if only two were given."""
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    exact: date | None = None
    """For "tomorrow" and its like."""
    is_near: bool = False
    """ "This Friday" is counted from today, whatever other dates there are."""
    follows: bool = False
    """ "A week later" is counted from the start of the period that it ends."""
    or_weeks: int = 0
    """It may as well mean the day so many weeks from `exact`."""
    offset: relativedelta | None = None
    """How long after the day that the rest gives."""


@dataclass(frozen=True)
class Clock(Candidate):
    hour: int | None = None
    minute: int = 0
    second: int = 0
    either_half: bool = False
    """Nothing says whether it is before or after noon."""
    on: date | None = None
    """For "in two hours" and its like."""


@dataclass(frozen=True)
class Moment(Candidate):
    day: Day | None = None
    clock: Clock | None = None


@dataclass(frozen=True)
class Quantity(Candidate):
    parts: tuple[tuple[Decimal, str], ...] = ()
    """Each amount with its unit, if any: five feet, then ten inches."""
    currencies: tuple[str, ...] = ()
    """Those that its symbol or word could mean."""
    up_to: Decimal | None = None
    """The other end of "3 or 4"."""
    period: str = ""

    @property
    def unit(self) -> str:
        return self.parts[0][1]


@dataclass(frozen=True)
class Written(Candidate):
    """An email address, a web address, a phone number, or text in a field's own pattern."""

    type: str = ""
    text: str = ""
    key: str = ""
    """The field whose pattern it matches."""


@dataclass(frozen=True)
class Option(Candidate):
    """One of a field's choices, or its yes or no."""

    key: str = ""
    values: tuple[str | bool, ...] = ()
    """Several, when the words fit more than one choice."""


@dataclass(frozen=True)
class Phrase(Candidate):
    """Words that may name someone or something. Firm when they are capitalised or in quotation marks."""

    everyday: bool = False
    """Made of dictionary words only."""
    stated: bool = False
    """All that follows a field's name: "the reason is that I moved"."""
    is_address: bool = False
