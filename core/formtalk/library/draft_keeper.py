"""A conversation kept in memory. `stored.py` has its twin, with the same methods, for a database."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any, Literal

from formtalk.dialogue.actions import Action
from formtalk.dialogue.engine import Engine
from formtalk.dialogue.turn import Turn
from formtalk.dialogue.urgent import notices
from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadInput, Stale
from formtalk.forms.definition import Form
from formtalk.forms.translations import spoken_in
from formtalk.languages.catalogue import speaking
from formtalk.library.documents import handed
from formtalk.library.providers import assistant_for
from formtalk.model.assistant import Assistant
from formtalk.model.provider import Provider
from formtalk.model.reader.lookups import Lookup
from formtalk.model.sentence_model import SentenceLoader, sentence_loader
from formtalk.service.capture.engines import engine_for, lookups
from formtalk.service.capture.unstored_chat import Unstored
from formtalk.settings import load_settings

OnAside = Callable[[str], None] | None


@dataclass(frozen=True)
class Setup:
    form: Form
    assistant: Assistant | None
    sentences: SentenceLoader
    tools: tuple[Lookup, ...]
    locale: str | None = None
    zone: tzinfo | None = None
    consent: bool = False
    language: str | None = None


def setup_for(
    form: Form, tools: Iterable[Callable[..., Any]], provider: Provider | Literal["settings"] | None
) -> Setup:
    offered, settings = lookups(tools), load_settings()
    return Setup(form, assistant_for(provider, settings), sentence_loader(settings), offered)


@dataclass(frozen=True)
class Standing:
    """Where the draft is now."""

    last: Turn
    sheet: Sheet
    reference: str | None = None


class InMemory:
    """Each step gives the turns that it committed itself, so that no hook runs twice for one of them."""

    key: str | None = None

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._talk = Unstored(self._engine().start(language=setup.language))

    def open(self) -> list[Turn]:
        form = self._setup.form
        if form.consent and not self._setup.consent:
            raise BadInput(f"“{form.title}” needs your agreement to its notice before it starts.")
        return [self._talk.last]

    def say(self, text: str, seen_revision: int, on_aside: OnAside) -> list[Turn]:
        if not (draft := self._talk.last.draft).is_open:
            raise Stale(f"This form is already {draft.stage}.")
        loader = None if notices.in_message(text, self._setup.form) else self._setup.sentences
        self._talk = self._talk.say(self._engine(loader, on_aside), text, seen=seen_revision)
        return [self._talk.last]

    def act(self, action: Action, said: str = "") -> list[Turn]:
        if not self._talk.last.draft.is_open:
            return []
        self._talk = self._talk.act(self._engine(), action, said)
        return [self._talk.last]

    def attach(self, field: str, files: Sequence[Path]) -> list[Turn]:
        raise BadInput("Files are kept in the database, so attaching needs a conversation with `database`.")

    def read_document(self, name: str, content: bytes) -> list[Turn]:
        if not (draft := self._talk.last.draft).is_open:
            raise Stale(f"This form is already {draft.stage}.")
        with speaking(spoken_in(self._setup.form, draft.language)):
            action, usage = handed(name, content, self.standing().sheet, self._setup.assistant)
        return [replace(turn, usage=turn.usage + usage) for turn in self.act(action)]

    def standing(self) -> Standing:
        return Standing(self._talk.last, self._engine().sheet(self._talk.last.draft))

    def messages_heard(self) -> int:
        return sum(line.role == "person" for line in self._talk.earlier)

    def _engine(self, loader: SentenceLoader | None = None, on_aside: OnAside = None) -> Engine:
        setup = self._setup
        context = setup.form.context(datetime.now().astimezone(setup.zone), setup.locale)
        return engine_for(
            setup.form, context, loader, patient=True, assistant=setup.assistant, tools=setup.tools, on_aside=on_aside
        )
