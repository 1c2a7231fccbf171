"""What a button or a program does to a draft, in place of words for the reader."""

from collections.abc import Sequence
from dataclasses import dataclass

from formtalk.drafts.documents import Document
from formtalk.drafts.outcomes import Call
from formtalk.reading.reading import Act


@dataclass(frozen=True)
class Enter:
    calls: Sequence[Call]


@dataclass(frozen=True)
class Pick:
    place: int
    """Among the open question's options."""


@dataclass(frozen=True)
class Confirm:
    revision: int


@dataclass(frozen=True)
class Finish:
    """Leave the optional questions that remain, and confirm, unless the review has something new to show."""

    revision: int


@dataclass(frozen=True)
class Cancel:
    """Unlike the act "cancel", it does not ask first."""


@dataclass(frozen=True)
class Stay:
    """Words that may ask for another form or a record, where the door can't go or can't tell. They are only offered."""

    words: str
    why: str | None = None
    """With none, it says that this door can't go there."""


@dataclass(frozen=True)
class Hand:
    """Hand over documents that have been read, with what there is to say about reading them."""

    documents: Sequence[Document]
    note: str = ""


@dataclass(frozen=True)
class Write:
    """What was typed into one field's own box."""

    path: str
    words: str


@dataclass(frozen=True)
class AnswerAll:
    paths: Sequence[str]
    """The rows that were on the screen. No other is answered."""


@dataclass(frozen=True)
class MoveOn:
    paths: Sequence[str]
    """The rows that were on the screen. Those that are empty and optional are left so."""


RowStep = Call | Write | AnswerAll | MoveOn


@dataclass(frozen=True)
class Fill:
    """Rows of a card, or of the opened-out draft. While the same card stays open, the turn has no reply."""

    steps: Sequence[RowStep]


Action = Act | Hand | Enter | Fill | Pick | Confirm | Finish | Cancel | Stay
