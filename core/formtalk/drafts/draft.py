"""A draft: the answers so far, and where the conversation about them stands. All of it is stored as JSON."""

from collections.abc import Sequence
from typing import Literal

from formtalk.drafts.answers import Answers, Change
from formtalk.drafts.documents import Document
from formtalk.frozen import Frozen

Stage = Literal["collecting", "reviewing", "saved", "cancelled"]

_UNDO_STEPS = 30


class Question(Frozen):
    """What the last reply asked, which decides how the next message is read."""

    kind: Literal[
        "field",  # the value of `paths`; for a list, an item of it
        "follow_up",  # the rest of the partial answer in `words`, for `paths[0]`
        "which_field",  # which of `paths` the value in `words` is for
        "another_item",  # whether the list `paths[0]` has one more item
        "check",  # a new value for any of `paths`, which together fail a check
        "offer",  # whether the changes in `proposed` are what was meant; `paths` is the field to ask for otherwise
        "replace",  # which of two answers stands, the one in `proposed` or the one that is there
        "point",  # a point of the critique, about `paths` if any
        "language",  # whether to go on in `language`, and read `words` in it
        "cancel",
        "start_over",
        "review",
    ]
    text: str = ""
    paths: tuple[str, ...] = ()
    words: str = ""
    options: tuple[str, ...] = ()
    """One-tap answers, each picked by its place or typed. A field's own choices are not repeated here."""
    proposed: tuple[Change, ...] = ()
    otherwise: "Question | None" = None
    """What to ask if this offer is not taken."""
    tries: int = 0
    """How many answers to it have failed."""
    is_query: bool = False
    """It is a reviewer's, or asks what to do with the reply to one."""
    language: str | None = None
    message_id: int | None = None
    """Of the message whose `words` are waiting."""

    @property
    def is_of_documents(self) -> bool:
        return self.kind == "offer" and any(c.after and c.after.evidence.source == "document" for c in self.proposed)

    @property
    def takes_yes_or_no(self) -> bool:
        return self.kind in ("offer", "point", "replace") and len(self.options) == 2

    @property
    def offers_widget(self) -> bool:
        return self.tries >= 2 and bool(self.paths)


class Point(Frozen):
    kind: Literal["warning", "duplicate", "missed", "misplaced", "contradiction", "vague", "stale"]
    text: str
    path: str | None = None
    state: Literal["open", "fixed", "accepted"] = "open"
    basis: str = ""
    """A digest of the values that it is about. Once they change, it no longer stands as it was."""
    fix: tuple[Change, ...] = ()
    asked: bool = False
    """The person has heard it and left it open, so it is shown but not asked again."""


class Critique(Frozen):
    points: tuple[Point, ...] = ()
    rounds: int = 0
    """How often a model's critic has read the draft."""
    composed: dict[str, str] = {}  # noqa: RUF012
    """For each field that a model has tried to write, a digest of the values that it wrote from."""

    @property
    def open_points(self) -> tuple[Point, ...]:
        return tuple(point for point in self.points if point.state == "open")

    @property
    def verdict(self) -> Literal["ok", "needs_revision"]:
        return "needs_revision" if self.open_points else "ok"


class QueryReply(Frozen):
    path: str
    text: str


class Notice(Frozen):
    """Something urgent that has been raised."""

    key: str
    say: str
    to: tuple[str, ...] = ()


class Draft(Frozen):
    answers: Answers = Answers()
    revision: int = 0
    """Rises with every change to the answers. A person confirms one revision."""
    stage: Stage = "collecting"
    question: Question | None = None
    passed: tuple[str, ...] = ()
    """Optional fields that were asked and left, and lists that the person has finished."""
    optional: tuple[str, ...] = ()
    """Optional fields that a screen offers in one step."""
    postponed: tuple[str, ...] = ()
    """Required fields that were skipped: they are asked again after the others."""
    agenda: tuple[Question, ...] = ()
    """Questions that come before all others, each asked once: a reviewer's queries, and what a newer form needs."""
    finishing: bool = False
    """The person said "done", or has seen the review: no more optional fields are asked."""
    steps: tuple[tuple[Change, ...], ...] = ()
    """What undo takes back, newest last."""
    critique: Critique | None = None
    language: str | None = None
    """The name or code of the conversation's language. With none, it is the form's own."""
    declined_languages: tuple[str, ...] = ()
    """Codes of those that were offered and got a no."""
    told: tuple[str, ...] = ()
    """The form's notes that have been shown."""
    section: str = ""
    """The section last announced."""
    remembered: tuple[Change, ...] = ()
    """Answers from the person's last record that are still to be offered."""
    documents: tuple[Document, ...] = ()
    """Those that have been read, and wait for a yes or a no."""
    declined: tuple[Change, ...] = ()
    """What was offered and got a no. It is not offered again."""
    misses: int = 0
    """How many messages in a row nothing could be made of."""
    replies: tuple[QueryReply, ...] = ()
    """What the person said to a reviewer's queries. The reviewer gets it when they save."""
    heard: int = 0
    """The id of the newest query or note that a respondent's edit knows of."""
    urgent: tuple[Notice, ...] = ()
    link: str = ""
    """Tells the prefilled link that it began with from any other, so that one room's code never opens another's."""
    started_over: bool = False
    """Every answer was cleared at some point. On a shared tablet, that is a new person."""

    @property
    def is_open(self) -> bool:
        return self.stage in ("collecting", "reviewing")

    @property
    def is_begun(self) -> bool:
        return bool(self.revision or self.replies)

    @property
    def last_changes(self) -> tuple[Change, ...]:
        return self.steps[-1] if self.steps else ()

    def changed(self, changes: Sequence[Change]) -> "Draft":
        """The next revision, with the changes as one undo step."""
        if not changes:
            return self
        steps = (*self.steps, tuple(changes))[-_UNDO_STEPS:]
        return self.but(answers=self.answers.changed(changes), revision=self.revision + 1, steps=steps)

    def undone(self) -> tuple["Draft", tuple[Change, ...]]:
        """The draft before its last step, as a new revision, and the changes that this makes."""
        changes = tuple(change.reversed() for change in reversed(self.last_changes))
        return self.changed(changes).but(steps=self.steps[:-1]), changes


class Message(Frozen):
    role: Literal["person", "assistant"]
    text: str
    id: int | None = None
    heard: bool = False
    """It was written down from a recording."""
