"""A conversation that lasts from one run of a script to the next, while the script gives its class anew each time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from threading import RLock
from uuid import uuid4

from pydantic import BaseModel

from formtalk.dialogue import switching
from formtalk.dialogue.asking import questions
from formtalk.dialogue.turn import Turn
from formtalk.drafts.carrying import to_version
from formtalk.drafts.draft import Draft
from formtalk.drafts.sheet import Sheet
from formtalk.forms.translations import spoken_in
from formtalk.library.draft_keeper import InMemory, Setup
from formtalk.service.capture.unstored_chat import Line, Unstored


@dataclass(frozen=True)
class Step:
    """Something that the person did. It waits here, since Streamlit abandons a run at any click."""

    take: Callable[[], object]
    message: str = ""


class HeldChat(InMemory):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.serial, self.lock = f"formtalk_{uuid4().hex}", RLock()
        self.waiting: deque[Step] = deque()
        self.agreed = not setup.form.consent
        self.editing: str | None = None
        self.trouble = ""
        self.result: BaseModel | None = None
        self.is_reported = False

    @property
    def form_id(self) -> str:
        return self._setup.form.id

    @property
    def draft(self) -> Draft:
        return self._talk.last.draft

    @property
    def lines(self) -> list[Line]:
        return [line for line in self._talk.lines if line.text]

    @property
    def at(self) -> str:
        """Names this state of the screen, so that a click on an earlier one can be told."""
        return f"{self.serial}.{len(self._talk.earlier)}.{self.draft.revision}"

    @property
    def language(self) -> str:
        return spoken_in(self._setup.form, self.draft.language)

    def follow(self, setup: Setup) -> None:
        """Go on under what this run gives. A confirmed draft keeps the form that it was confirmed under."""
        if not self.draft.is_open:
            return
        old, self._setup = self._setup, setup
        has_changed = old.form.digest != setup.form.digest
        if not (self._talk.earlier or self.waiting or self.editing):
            if has_changed or old.language != setup.language:
                self._talk = Unstored(self._engine().start(language=setup.language))
            return
        if has_changed:
            self._move_from(old)
        if old.language != setup.language:
            self._go_on(switching.switch(self._engine(), self.draft, setup.language))

    def _move_from(self, old: Setup) -> None:
        """An answer that no longer fits is asked for again. Nothing is said if nothing changes for the person."""
        engine, draft = self._engine(), self.draft
        answers = to_version(old.form, draft.answers, self._setup.form, engine.context).answers
        before = Sheet(old.form.for_respondent, draft.answers, engine.context)
        after = Sheet(engine.form, answers, engine.context)
        if len({(repr(one.values), questions.next_question(draft, one)) for one in (before, after)}) > 1:
            self._go_on(engine.resume(draft.but(answers=answers, revision=draft.revision + 1, steps=(), critique=None)))

    def _go_on(self, turn: Turn) -> None:
        self._talk = Unstored(turn, self._talk.lines)
