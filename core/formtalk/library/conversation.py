"""One person filling in one form."""

import logging
import os
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from threading import RLock
from typing import Any, Generic, Literal, cast

from pydantic import BaseModel
from typing_extensions import TypeVar

from formtalk.awaiting import awaited, in_thread, is_on_a_loop
from formtalk.dialogue.actions import Cancel, Confirm, Enter
from formtalk.dialogue.turn import Turn
from formtalk.errors import BadInput, LimitReached, Stale
from formtalk.forms.context import find_locale, find_zone
from formtalk.forms.definition import Form
from formtalk.forms.python.class_checks import instance_of
from formtalk.forms.python.class_lookup import using
from formtalk.forms.python.class_to_form import PythonForm, python_form
from formtalk.forms.translations import required_language, spoken_in
from formtalk.languages.catalogue import speaking
from formtalk.library import streaming
from formtalk.library.draft_keeper import InMemory, OnAside, setup_for
from formtalk.library.entering import calls_for
from formtalk.library.replies import Change, Reply, reply_to
from formtalk.library.stored import InDatabase
from formtalk.model.provider import Provider
from formtalk.service.capture.attachments import read_upload
from formtalk.service.catalog import read_catalog
from formtalk.service.checked_text import checked_text

Result = TypeVar("Result", default=dict[str, Any])

_log = logging.getLogger("formtalk")
_LOOP_PATIENCE_SECONDS = 0.2
_mapped = lru_cache(maxsize=256)(python_form)


class Conversation(Generic[Result]):
    """`form` is a pydantic class, or the path of a YAML form. It may be used from any thread, a turn at a time."""

    _reply: Reply | None = None
    _result: Result | None
    _keeper: InMemory | InDatabase

    def __init__(
        self,
        form: type[Result] | str | os.PathLike[str],
        *,
        database: str | None = None,
        resume: str | None = None,
        provider: Provider | Literal["settings"] | None = "settings",
        tools: Iterable[Callable[..., Any]] = (),
        max_turns: int | None = None,
        language: str | None = None,
        locale: str | None = None,
        timezone: str | None = None,
        consent: bool = False,
        on_field_set: Callable[[Change], object] | None = None,
        on_submit: Callable[[Result], object] | None = None,
        on_cancel: Callable[[], object] | None = None,
    ) -> None:
        if resume is not None and database is None:
            raise BadInput("A conversation can be resumed only from a database.")
        if locale and not find_locale(locale):
            raise BadInput(f"“{locale}” is not a locale, such as en-GB.")
        if timezone and not find_zone(timezone):
            raise BadInput(f"“{timezone}” is not a time zone, such as Europe/London.")
        definition, self._python = _loaded(form)
        setup = setup_for(definition, [*(self._python.tools if self._python else ()), *tools], provider)
        language = required_language(definition, language)
        self._setup = replace(setup, locale=locale, zone=find_zone(timezone), consent=consent, language=language)
        self._language = spoken_in(definition, language)
        self._database, self._max_turns, self._lock = database, max_turns, RLock()
        self._on_field_set, self._on_submit, self._on_cancel = on_field_set, on_submit, on_cancel
        self._open(resume)

    @property
    def reply(self) -> Reply:
        """The latest; at first, the greeting and the first question."""
        assert self._reply is not None
        return self._reply

    @property
    def is_open(self) -> bool:
        """Neither saved nor cancelled."""
        return self.reply.stage in ("collecting", "reviewing")

    @property
    def result(self) -> Result:
        """An instance of the class, or a YAML form's values. Raises `BadInput` until the person has confirmed."""
        with self._turn():
            if self.reply.stage != "saved":
                raise BadInput(f"There is no result: the form is {self.reply.stage}, not saved.")
            if self._result is None:
                sheet = self._keeper.standing().sheet
                made = instance_of(sheet.form, sheet.values, sheet.context) if self._python else sheet.values
                self._result = cast("Result", made)
            return self._result

    @property
    def key(self) -> str | None:
        """What `resume` takes; None without a database. Whoever holds it can read and change the draft."""
        return self._keeper.key

    def say(self, message: str) -> Reply:
        return self._say(message, None)

    async def asay(self, message: str) -> Reply:
        return await in_thread(partial(self.say, message))

    def stream(self, message: str) -> Iterator[str]:
        """The reply's text in pieces. Afterwards `reply` has the rest."""
        return streaming.pieces(partial(self._say, message))

    def astream(self, message: str) -> AsyncIterator[str]:
        return streaming.async_pieces(partial(self._say, message))

    def set(self, values: Mapping[str, object]) -> Reply:
        """Enter values directly, as vetted as any others. None clears a field, and a list replaces its items."""

        def step() -> list[Turn]:
            standing = self._keeper.standing()
            if not standing.last.draft.is_open:
                raise Stale(f"This form is already {standing.last.draft.stage}.")
            calls, refused = calls_for(values, standing.sheet)
            turns = self._keeper.act(Enter(calls))
            told = [Turn(turns[0].draft, one.for_person or "", refusals=(one,)) for one in refused if turns]
            return [*told, *turns]

        return self._step(step)

    def attach(self, field: str, file: str | Path, *more: str | Path) -> Reply:
        """Attach photos or PDFs from disk, all of them or none. It needs a `database`."""
        return self._step(lambda: self._keeper.attach(field, [Path(one) for one in (file, *more)]))

    def read_document(self, path: str | Path) -> Reply:
        """Offer the values of a photo or a PDF, on a form with `documents`. Only a database keeps the file."""
        return self._step(lambda: self._keeper.read_document(*read_upload(Path(path))))

    def confirm(self, revision: int | None = None) -> Reply:
        """For a Save button. Saves nothing if the draft has changed since `revision`, or else since `reply`."""
        return self._step(lambda: self._keeper.act(Confirm(self.reply.revision if revision is None else revision)))

    def cancel(self) -> Reply:
        """For a Cancel button: it does not ask "are you sure?"."""
        return self._step(lambda: self._keeper.act(Cancel()))

    def reset(self) -> Reply:
        """Start again with an empty draft. An open one is dropped without `on_cancel`; a saved record stays."""
        with self._turn():
            if self.is_open:
                self._keeper.act(Cancel())
            return self._open(None)

    def _open(self, key: str | None) -> Reply:
        with self._turn():
            url = self._database
            self._keeper = InMemory(self._setup) if url is None else InDatabase(self._setup, url, key)
        self._result = None
        return self._step(self._keeper.open)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        # The turn that is under way may be waiting for an async tool on this very loop.
        if not self._lock.acquire(timeout=_LOOP_PATIENCE_SECONDS if is_on_a_loop() else -1):
            raise Stale("Another turn is under way. Await it first, or make this call through asyncio.to_thread.")
        try:
            with using(self._python), speaking(self._language):
                yield
        finally:
            self._lock.release()

    def _say(self, message: str, on_aside: OnAside) -> Reply:
        with speaking(self._language):
            text, seen = checked_text(message, "message"), self.reply.revision

        def step() -> list[Turn]:
            if self._max_turns is not None and self.is_open and self._keeper.messages_heard() >= self._max_turns:
                raise LimitReached(f"This conversation has reached its limit of messages, which is {self._max_turns}.")
            return self._keeper.say(text, seen, on_aside)

        return self._step(step)

    def _step(self, step: Callable[[], list[Turn]]) -> Reply:
        with self._turn():
            turns, standing = step(), self._keeper.standing()
            self._language = spoken_in(self._setup.form, standing.last.draft.language)
            with speaking(self._language):
                reply = reply_to(turns or [standing.last], standing.sheet, self._reply, standing.reference)
            self._reply = reply
        for failure in dict.fromkeys(turn.usage.failure for turn in turns if turn.usage.failure):
            _log.warning("Part of a turn was done without the model. %s", failure)
        # Outside the lock, since an async hook runs on another thread and may well use this conversation.
        if errors := self._run_hooks(reply if turns else None):
            failed = replace(reply, hook_errors=errors)
            if self._reply is reply:
                self._reply = failed
            return failed
        return reply

    def _run_hooks(self, reply: Reply | None) -> tuple[Exception, ...]:
        errors = []
        for name, hook in self._hooks_due(reply) if reply else ():
            try:
                awaited(hook())
            except Exception as error:
                _log.exception("The hook %s failed", name)
                errors.append(error)
        return tuple(errors)

    def _hooks_due(self, reply: Reply) -> Iterator[tuple[str, Callable[[], object]]]:
        for change in reply.changes:
            if self._on_field_set and change.new is not None and change.source != "default":
                yield "on_field_set", partial(self._on_field_set, change)
        if (on_submit := self._on_submit) and reply.stage == "saved":
            yield "on_submit", lambda: on_submit(self.result)
        if self._on_cancel and reply.stage == "cancelled":
            yield "on_cancel", self._on_cancel


def _loaded(form: object) -> tuple[Form, PythonForm | None]:
    if isinstance(form, type) and issubclass(form, BaseModel):
        python = _mapped(form)
        return python.form, python
    if not isinstance(form, str | os.PathLike) or Path(form).suffix.lower() not in (".yaml", ".yml"):
        raise BadInput("A form is a pydantic class, or the path of a .yaml file.")
    catalog = read_catalog(Path(form))
    for error in catalog.broken:
        raise error
    return next(iter(catalog.forms.values())), None
