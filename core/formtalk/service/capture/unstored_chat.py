"""A conversation that its caller holds: the library's without a database, a replay, and the builder's preview."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from formtalk.dialogue import leaving
from formtalk.dialogue.actions import Action, Stay
from formtalk.dialogue.engine import Engine
from formtalk.dialogue.turn import Turn, Usage
from formtalk.dialogue.urgent import notices
from formtalk.drafts.draft import Message
from formtalk.forms.definition import Form
from formtalk.forms.translations import spoken_in
from formtalk.languages.catalogue import speaking
from formtalk.reading.requests import StartRequest


@dataclass(frozen=True)
class Line:
    role: Literal["person", "assistant"]
    text: str
    aside: str = ""
    usage: Usage = Usage()  # noqa: RUF009


@dataclass(frozen=True)
class Unstored:
    last: Turn
    earlier: tuple[Line, ...] = ()

    @property
    def lines(self) -> tuple[Line, ...]:
        return (*self.earlier, Line("assistant", self.last.reply, self.last.aside, self.last.usage))

    def say(self, engine: Engine, text: str, forms: Sequence[Form] = (), seen: int | None = None) -> "Unstored":
        """`forms` are those that the words may ask for. There are no records to recall."""
        with speaking(spoken_in(engine.form, self.last.draft.language)):
            return self._say(engine, text, forms, seen)

    def _say(self, engine: Engine, text: str, forms: Sequence[Form], seen: int | None) -> "Unstored":
        draft, forms = self.last.draft, [engine.form, *(one for one in forms if one.id != engine.form.id)]
        request = leaving.request_in(text, forms, forms) if draft.is_open else None
        if request and leaving.may_leave(request) and not notices.in_message(text, engine.form):
            meant = leaving.weigh(text, request, draft, engine.sheet(draft), isinstance(request, StartRequest))
            if meant in ("leave", "unsure"):
                return self.act(engine, Stay(text), text)
            text = request.rest if meant == "here" else text
        message = Message(role="person", text=text, id=len(self.earlier) + 1)
        return self._after(engine, text, lambda engine: engine.say(draft, message, seen))

    def act(self, engine: Engine, action: Action, said: str = "") -> "Unstored":
        return self._after(engine, said, lambda engine: engine.act(self.last.draft, action))

    def _after(self, engine: Engine, said: str, step: Callable[[Engine], Turn]) -> "Unstored":
        lines = tuple(line for line in self.lines if line.text)
        turn = step(replace(engine, transcript=lambda most: [Message(role=m.role, text=m.text) for m in lines[-most:]]))
        return Unstored(turn, (*lines, Line("person", said)) if said else lines)
