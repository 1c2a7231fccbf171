"""Every error that Formtalk raises on purpose. The text of each is fit to show to the person who caused it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from formtalk.languages.catalogue import _

# What the library raises. The others are internal.
__all__ = [
    "BadInput",
    "BadSettings",
    "BrokenForm",
    "FormtalkError",
    "InvalidRecord",
    "LimitReached",
    "ModelFailed",
    "NotFound",
    "Stale",
    "StoreUnavailable",
    "ToolRefused",
]


class FormtalkError(Exception):
    """Something that the reader of the message can put right."""

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle would call the class with its message, which is not what every one takes."""
        return _revived, (type(self), self.args), vars(self)


def _revived(kind: type[FormtalkError], args: tuple[object, ...]) -> FormtalkError:
    return kind.__new__(kind, *args)


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a form definition."""

    text: str
    line: int | None = None

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


class BrokenForm(FormtalkError):
    """With no faults, it is for someone who may not see inside the file."""

    def __init__(self, source: str, faults: Sequence[Fault]) -> None:
        told = "\n".join(f"{source}: {fault}" for fault in faults)
        super().__init__(told or _("This form is unavailable just now. Please try again later."))
        self.source, self.faults = source, tuple(faults)


class BrokenRule(FormtalkError, ValueError):
    """A `when` or `rule` expression is outside the grammar."""


class InvalidValue(FormtalkError, ValueError):
    """A value does not fit its field."""


class InvalidRecord(FormtalkError):
    """A set of values does not pass its form's model."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__(" ".join(problems))
        self.problems = tuple(problems)


class Ungrounded(FormtalkError):
    """A model proposed a change that the person's words do not bear out."""


class ModelFailed(FormtalkError):
    """A model could not be used. The text is for an admin, and holds no secret and nobody's answers."""

    def __init__(self, cause: str, *, outage: bool = True) -> None:
        super().__init__(cause)
        self.outage = outage


class ToolRefused(FormtalkError):
    """A tool's arguments failed their check, so nothing ran."""

    def __init__(self, tool: str, problems: Sequence[str], arguments: object) -> None:
        super().__init__(f"{tool} was refused: {' '.join(problems)}")
        self.tool, self.problems, self.arguments = tool, tuple(problems), arguments

    @property
    def feedback(self) -> str:
        """The refusal in words that a model can act on."""
        listed = "".join(f"\n- {problem}" for problem in self.problems)
        return (
            f"{self.tool} was refused and changed nothing:{listed}\n"
            "Call it again only if the person's own words put this right. Otherwise ask the person; never guess."
        )


class BadFile(FormtalkError):
    """A file cannot be read or written as asked."""


class BadInput(FormtalkError):
    """A request is incomplete or malformed."""


class BadSettings(FormtalkError):
    """The operator has to mend a setting."""


class LimitReached(FormtalkError):
    """A request is larger, or comes faster, than the product accepts."""


class TooFast(LimitReached):
    """The same request will be accepted after a wait."""


class NotSaved(FormtalkError):
    """A program asked to save answers that are invalid or incomplete."""

    def __init__(self, problems: Sequence[tuple[str | None, str]]) -> None:
        """Each problem is the path of its field, if it has one, and what is wrong."""
        super().__init__(" ".join(["Not saved.", *(text for _, text in problems)]))
        self.problems = tuple(problems)


class KeyReused(FormtalkError):
    """An idempotency key came back with another request."""


class KeyInUse(FormtalkError):
    """The first request with an idempotency key has not finished."""


class NotFound(FormtalkError):
    """There is no such thing, or it is someone else's: the two are never told apart."""


class NotAllowed(FormtalkError):
    """The actor's role does not cover this."""


class SignInNeeded(NotAllowed):
    """A guest asked for something that needs an account."""


class Stale(FormtalkError):
    """What the request was based on has changed since."""


class NotDelivered(FormtalkError):
    """A webhook or a mail did not get through. The text is for an admin, and holds no secret and nobody's answers."""

    def __init__(self, cause: str, *, gone: bool = False, wait: timedelta | None = None) -> None:
        """A receiver may say that it wants no more at all, or none for a while."""
        super().__init__(cause)
        self.gone, self.wait = gone, wait


class StoreUnavailable(FormtalkError):
    """The database cannot be used just now; the request can be tried again."""
