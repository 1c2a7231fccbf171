"""A form's own read-only tools, such as a staff directory, and what they have returned during one turn."""

import json
import logging
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from formtalk.awaiting import detached
from formtalk.drafts.outcomes import Refusal, Result
from formtalk.drafts.tools import DRAFT_TOOLS
from formtalk.drafts.vetting import Tool
from formtalk.errors import InvalidValue, ToolRefused
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.values import type_of
from formtalk.model.reader import quotes
from formtalk.model.reader.commands import Command
from formtalk.reading.finders.typed_values import values_in
from formtalk.text import shortened

LOOKUP_SECONDS = 10
_MOST_RUNS = 5
_MOST_AT_ONCE = 32
_RESULT_LENGTH = 4_000
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lookup:
    """`run` gets an instance of `tool`, so its arguments are vetted. It returns anything that has a JSON form."""

    tool: type[Tool]
    run: Callable[[Any], object]
    seconds: float = LOOKUP_SECONDS
    """How long a message waits for this and its earlier look-ups together."""

    def __post_init__(self) -> None:
        name = self.tool.name
        if name in DRAFT_TOOLS or name == Command.name:
            raise ValueError(f"“{name}” is the name of a built-in tool. Choose another.")
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            raise ValueError(f"“{name}” cannot name a tool: use up to 64 ASCII letters, digits, - and _.")

    def result(self, call: Tool, seconds: float) -> object:
        """Raises `TimeoutError` when the time is up. A thread cannot be stopped, so their number is bounded."""
        threads = self._threads
        if seconds <= 0 or not threads.acquire(blocking=False):
            raise TimeoutError
        running = detached(lambda: to_jsonable_python(self.run(call), inf_nan_mode="null"))
        running.add_done_callback(lambda _: threads.release())
        return running.result(seconds)

    @cached_property
    def _threads(self) -> threading.Semaphore:
        return threading.Semaphore(_MOST_AT_ONCE)


@dataclass(frozen=True)
class _Found:
    call: Tool
    result: object

    @property
    def text(self) -> str:
        return shortened(json.dumps(self.result, ensure_ascii=False), _RESULT_LENGTH)


class Lookups:
    def __init__(self, offered: Sequence[Lookup] = ()) -> None:
        self._offered, self._waited = {one.tool.name: one for one in offered}, 0.0
        self.tools = {one.tool.name: one.tool for one in offered}
        self._found: list[_Found] = []
        self._results: list[Result] = []
        self.failed = False

    def run(self, call: Tool) -> Result:
        if earlier := next((result for result in self._results if result.call == call), None):
            return earlier
        if len(self._results) >= _MOST_RUNS:
            return Result(call, (Refusal(ToolRefused(call.name, ["That is too many look-ups for one message."], {})),))
        self._results.append(Result(call, output={"result": self._result_of(call)}))
        return self._results[-1]

    def _result_of(self, call: Tool) -> str:
        lookup, started = self._offered[call.name], time.monotonic()
        try:
            found = _Found(call, lookup.result(call, lookup.seconds - self._waited))
        except Exception as error:
            # An error's text may hold a secret or someone's data, so neither the log nor the model gets it.
            _log.warning("The tool %s failed with %s", call.name, type(error).__name__)
            self.failed = True
            return "The tool failed. Carry on without it."
        finally:
            self._waited += time.monotonic() - started
        self._found.append(found)
        return found.text

    @property
    def texts(self) -> list[str]:
        return [found.text for found in self._found]

    @property
    def terms(self) -> list[str]:
        """What was looked for."""
        return [str(leaf) for found in self._found for leaf in _leaves(found.call.model_dump(mode="json"))]

    def gave(self, field: Field, value: Value, context: Context) -> bool:
        """What a tool merely repeats from its arguments is the model's own, and does not count."""
        if isinstance(value, list):
            return bool(value) and all(self._gave(field, [one], context) for one in value)
        return self._gave(field, value, context)

    def _gave(self, field: Field, value: Value, context: Context) -> bool:
        def is_in(data: object) -> bool:
            return any(_says(leaf, field, value, context) for leaf in _leaves(data))

        return any(is_in(found.result) and not is_in(found.call.model_dump(mode="json")) for found in self._found)


def _leaves(data: object) -> Iterator[object]:
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _leaves(inner)
    elif data is not None:
        yield data


def _says(leaf: object, field: Field, value: Value, context: Context) -> bool:
    with suppress(InvalidValue):
        if type_of(field).parse(leaf, field, context) == value:
            return True
    if not isinstance(leaf, str) or field.type == "boolean":
        return False
    text = leaf[:_RESULT_LENGTH]
    if type_of(field).family == "text" and field.type != "phone":
        return quotes.find(str(value), text) is not None
    return any(
        found in (value, *(value if isinstance(value, list) else ())) for found in values_in(text, field, context)
    )
